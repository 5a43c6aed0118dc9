// Shows the dialog that is open, and hands it the part of the model that it needs.
import { useMemo } from "preact/hooks";
import { chooseLanguage, t } from "../../i18n/index.js";
import { isBackup } from "../../model/storage/backup.js";
import { titleOf } from "../names.js";
import { useShell } from "../shell.js";
import { CheckDialog } from "./check.jsx";
import { Examples, Levels } from "./collections.jsx";
import { Generate } from "./generate.jsx";
import { HelpDialog } from "./help.jsx";
import { Import } from "./import.jsx";
import { MoreMenu } from "./more.jsx";
import { MyBoards } from "./my-boards.jsx";
import { OpenDialog } from "./open.jsx";
import { ShareDialog } from "./share.jsx";

/** @import { ComponentChildren } from "preact" */
/** @import { Puzzle } from "../../pkg/curlmaze.js" */
/** @import { Model } from "../../model/index.js" */
/** @import { DialogName, Shell, Source } from "../shell.js" */

/**
 * Takes what is pasted, dropped or chosen: a backup, or boards in any form.
 * @param {string | File} source
 * @param {Pick<Model, "library" | "importer">} model
 * @param {Pick<Shell, "openDialog" | "closeDialog">} shell
 * @param {boolean} isPreviewed whether to show it in Import even if it is clear
 */
export async function receive(source, { library, importer }, { openDialog, closeDialog }, isPreviewed) {
  if (await isBackup(source)) {
    openDialog("boards");
    await library.restore(source);
  } else if (isPreviewed) {
    await importer.load({ source, options: {} });
  } else if (await importer.receive(source)) {
    closeDialog();
  } else {
    openDialog("import");
  }
}

/** @param {{ name: DialogName, model: Model }} props */
export function Dialogs({ name, model }) {
  const shell = useShell();
  const { workspace, library, importer, checker, maker, shelf, notices } = model;
  const doc = workspace.document;
  const sharing = useMemo(() => model.share(), [name, doc]);

  /** @type {<Args extends unknown[]>(act: (...args: Args) => unknown) => (...args: Args) => void} */
  const andClose =
    (act) =>
    (...args) => {
      act(...args);
      shell.closeDialog();
    };
  const visit = andClose((/** @type {Puzzle} */ puzzle) => workspace.visit(puzzle));
  const newBoard = andClose(() => workspace.newBoard());
  const duplicate = andClose(() => workspace.duplicate(doc, t("boards.copy_of", { name: titleOf(doc) })));
  const switchLanguage = andClose((/** @type {string} */ tag) =>
    chooseLanguage([tag]).then(
      () => shelf.saveLanguage(tag),
      () => notices.tell(["language.failed"]),
    ),
  );

  /** @type {Record<Source, () => ComponentChildren>} */
  const sources = {
    examples: () => <Examples key="examples" areLessons={false} onPick={visit} />,
    lessons: () => <Examples key="lessons" areLessons onPick={visit} />,
    levels: () => <Levels bests={library.levelBests} onPick={visit} />,
    generate: () => <Generate maker={maker} firstKind={doc.type.kind} />,
    import: () => <Import importer={importer} onFile={(file) => receive(file, model, shell, true)} />,
    boards: () => <MyBoards library={library} shownId={doc.id} onNewBoard={newBoard} />,
  };
  switch (name) {
    case "share":
      return <ShareDialog sharing={sharing} />;
    case "check":
      return <CheckDialog checker={checker} />;
    case "help":
      return <HelpDialog />;
    case "more":
      return <MoreMenu onNewBoard={newBoard} onDuplicate={duplicate} onLanguage={switchLanguage} />;
    default:
      return <OpenDialog source={name}>{sources[name]()}</OpenDialog>;
  }
}
