// The whole page: hands each part the piece of the model that it needs, and the parts to the layout.
import { useSignal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import { t } from "../i18n/index.js";
import { Board } from "./board.jsx";
import { Caption, Welcome } from "./caption.jsx";
import { Checkbox } from "./controls/fields.jsx";
import { Doors } from "./doors.jsx";
import { Header, ModeChoice } from "./header.jsx";
import { isRoomy, LAYOUTS, shapeOf } from "./layout.jsx";
import { MODE_VIEWS } from "./modes/index.js";
import { Playback, Speed } from "./playback.jsx";
import { useShell } from "./shell.js";
import { Status } from "./status.jsx";
import { SearchTrees } from "./tree/index.jsx";
import { Zoom } from "./zoom.jsx";

/** @import { Size } from "../model/camera.js" */
/** @import { Model } from "../model/index.js" */
/** @import { Panel, Parts } from "./layout.jsx" */

/** @param {{ model: Pick<Model, "workspace" | "keeper" | "importer">, size: Size, onOpen: () => void }} props */
export function Playground({ model: { workspace, keeper, importer }, size, onOpen }) {
  const { openDialog } = useShell();
  const doc = workspace.document;
  const view = MODE_VIEWS[doc.mode];
  const shape = shapeOf(size);
  const hasSideRoom = shape === "wide" || shape === "medium";
  /** Undefined until the visitor chooses, and null for no panel. */
  const chosenPanel = useSignal(/** @type {Panel | null | undefined} */ (undefined));
  const usualPanel = isRoomy(size) && doc.mode === "watch" ? "details" : null;
  const isWatching = doc.mode === "watch";
  const isUsual = chosenPanel.value === undefined || (chosenPanel.value === "tree" && !isWatching);
  const panel = isUsual ? usualPanel : (chosenPanel.value ?? null);

  // The list of an import or a check is what the visitor came for.
  const list = doc.origin.listed?.list;
  useLayoutEffect(() => {
    if (list) chosenPanel.value = "details";
  }, [list]);

  /** @param {Panel} name */
  function choosePanel(name) {
    if (name === "tree") doc.setMode("watch");
    chosenPanel.value = name === panel && !hasSideRoom ? null : name;
  }
  function reread() {
    if (doc.origin.imported) importer.load(doc.origin.imported);
    openDialog("import");
  }

  const isEditing = doc.mode === "edit";
  const zoom = !view.Bar && <Zoom doc={doc} />;
  const hasDoorCards = shape === "wide";
  const isFirstScreen = !hasDoorCards && isEditing && doc.example?.id === doc.type.example && workspace.isWelcoming;
  /** @type {Parts} */
  const parts = {
    header: (switches) => (
      <Header kind={doc.type.kind} onKind={(kind) => workspace.showKind(kind)} onOpen={onOpen}>
        {switches}
      </Header>
    ),
    modes: <ModeChoice doc={doc} />,
    caption: isFirstScreen ? (
      <Welcome />
    ) : (
      <Caption doc={doc} saving={keeper.stateOf(doc)} onReread={reread}>
        {hasSideRoom && zoom}
      </Caption>
    ),
    board: <Board doc={doc} isEmbedded={false} />,
    status: (
      <Status doc={doc} view={view}>
        {view.Offer && <view.Offer doc={doc} workspace={workspace} />}
      </Status>
    ),
    tools: view.Tools && <view.Tools doc={doc} />,
    actions: <view.Actions doc={doc} workspace={workspace} />,
    tree: isWatching && (shape !== "wide" || doc.watch.showsTree) && <SearchTrees doc={doc} />,
    isLesson: Boolean(doc.course.lesson),
    isPaired: isWatching && doc.watch.searches.length > 1,
    bar: view.Bar ? <view.Bar doc={doc} /> : <Playback timeline={doc.timeline} hasSpeed={hasSideRoom} />,
    settings: (
      <>
        {!hasSideRoom && zoom && (
          <div class="row viewing">
            <Speed timeline={doc.timeline} />
            {zoom}
          </div>
        )}
        {isWatching && shape === "wide" && (
          <Checkbox label={t("tree.show")} isOn={doc.watch.showsTree} onChange={(isOn) => doc.watch.showTree(isOn)} />
        )}
        <view.Settings doc={doc} workspace={workspace} />
      </>
    ),
    details: (
      <>
        <view.Details doc={doc} />
        {hasDoorCards && isEditing && !list && <Doors isRoomy />}
      </>
    ),
  };
  const Layout = LAYOUTS[shape];
  return (
    <div
      class="playground"
      data-shape={shape}
      data-mode={doc.mode}
      data-has-panel={panel !== null || undefined}
      data-is-tree-alone={(panel === "tree" && (parts.isPaired || parts.isLesson)) || undefined}
    >
      <Layout parts={parts} panel={panel} onPanel={choosePanel} />
    </div>
  );
}

/**
 * The board alone, as it stands in someone else's page.
 * @param {{ workspace: Model["workspace"], size: Size }} props
 */
export function Embedded({ workspace, size }) {
  const doc = workspace.document;
  const view = MODE_VIEWS[doc.mode];
  return (
    <div class="playground" data-shape="embedded" data-mode={doc.mode}>
      <main>
        <Board doc={doc} isEmbedded />
        <Status doc={doc} view={view} />
        <div class="dock">
          {view.Bar || (doc.mode === "watch" && doc.turn.isOn) ? (
            [
              <view.Actions key="actions" doc={doc} workspace={workspace} />,
              view.Bar && <view.Bar key="bar" doc={doc} />,
            ]
          ) : (
            <Playback timeline={doc.timeline} hasSpeed={size.width >= 480} />
          )}
        </div>
      </main>
    </div>
  );
}
