// Shows the dialog that is open, and hands it the part of the model that it needs.
import { useEffect } from "preact/hooks";
import { chooseLanguage } from "../../i18n/index.js";
import { nameOfCopy } from "../names.js";
import { useShell } from "../shell.js";
import { CheckDialog } from "./check.jsx";
import { Examples, Lessons } from "./collections.jsx";
import { EndingDialog } from "./ending.jsx";
import { Generate } from "./generate.jsx";
import { HelpDialog } from "./help.jsx";
import { Import } from "./import.jsx";
import { Levels } from "./levels.jsx";
import { MoreMenu } from "./more.jsx";
import { MyBoards } from "./my-boards.jsx";
import { OpenDialog } from "./open.jsx";
import { PackMaker } from "./pack-maker.jsx";
import { ShareDialog } from "./share.jsx";

/** @import { ComponentChildren } from "preact" */
/** @import { Puzzle } from "../../pkg/curlmaze.js" */
/** @import { Model } from "../../model/index.js" */
/** @import { Level, Pack } from "../../model/packs/pack.js" */
/** @import { DialogName, Shell, Source } from "../shell.js" */

/**
 * Shows where something pasted, dropped or chosen has gone.
 * @param {Awaited<ReturnType<Model["importer"]["receive"]>>} outcome
 * @param {Pick<Shell, "openDialog" | "closeDialog">} shell
 */
export function showReceived(outcome, { openDialog, closeDialog }) {
  if (outcome === "opened") closeDialog();
  else openDialog(outcome === "restored" ? "boards" : "import");
}

/** Takes the place of a dialog that has lost its subject. */
function Closing() {
  useEffect(useShell().closeDialog, []);
  return null;
}

/** @param {{ name: DialogName, model: Model }} props */
export function Dialogs({ name, model }) {
  const shell = useShell();
  const { workspace, library, importer, checker, maker, shelf, notices, packs, engine } = model;
  const doc = workspace.document;

  /** @type {<Args extends unknown[]>(act: (...args: Args) => unknown) => (...args: Args) => void} */
  const andClose =
    (act) =>
    (...args) => {
      act(...args);
      shell.closeDialog();
    };
  const visit = andClose((/** @type {Puzzle} */ puzzle) => workspace.visit(puzzle));
  const visitLevel = andClose((/** @type {Level} */ level) => workspace.visitLevel(level));
  const play = andClose((/** @type {Pack} */ pack) => packs.play(pack));
  const newBoard = andClose(() => workspace.newBoard());
  const duplicate = andClose(() => workspace.duplicate(doc, nameOfCopy(doc)));
  const switchLanguage = andClose((/** @type {string} */ tag) =>
    chooseLanguage([tag]).then(
      () => shelf.saveLanguage(tag),
      () => notices.tell(["language.failed"]),
    ),
  );

  /** @type {Record<Source, () => ComponentChildren>} */
  const sources = {
    examples: () => <Examples onPick={visit} />,
    lessons: () => <Lessons stopsReached={(id) => shelf.stopsReached(id)} onPick={visit} />,
    levels: () => <Levels packs={packs} engine={engine} shown={doc.level?.pack} onPick={visitLevel} />,
    generate: () => <Generate maker={maker} firstKind={doc.type.kind} />,
    import: () => (
      <Import
        importer={importer}
        onFile={async (file) => showReceived(await importer.receive(file, { isPreviewed: true }), shell)}
      />
    ),
    boards: () => <MyBoards library={library} shownId={doc.id} onNewBoard={newBoard} />,
  };
  function openCode() {
    shell.closeDialog();
    doc.setMode("code");
  }
  switch (name) {
    case "share":
      return <ShareDialog doc={doc} share={model.share} />;
    case "pack":
      return (
        <PackMaker
          draft={model.packDraft}
          library={library}
          linkTo={(fragment) => packs.linkTo({ fragment })}
          onPlay={andClose((/** @type {string} */ fragment) => packs.open(fragment))}
        />
      );
    case "ending":
      // Back may have put another board under it.
      return doc.level && doc.game.status === "won" ? (
        <EndingDialog level={doc.level} game={doc.game} packs={packs} onPlay={play} />
      ) : (
        <Closing />
      );
    case "check":
      return <CheckDialog checker={checker} onCode={openCode} />;
    case "help":
      return <HelpDialog />;
    case "more":
      return (
        <MoreMenu
          onToday={() => play(packs.today)}
          onNewBoard={newBoard}
          onDuplicate={duplicate}
          onLanguage={switchLanguage}
        />
      );
    default:
      return <OpenDialog source={name}>{sources[name]()}</OpenDialog>;
  }
}
