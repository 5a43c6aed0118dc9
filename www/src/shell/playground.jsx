// The whole page: takes the parts from the view of the document on show, and hands them to the layout.
import { Fragment } from "preact";
import { Board } from "../core/parts/board.jsx";
import { Playback, Speed } from "../core/parts/playback.jsx";
import { usePage } from "../core/parts/shell.js";
import { Status } from "../core/parts/status.jsx";
import { KINDS } from "../core/puzzles/index.js";
import { Caption, Welcome } from "./caption.jsx";
import { Doors } from "./doors.jsx";
import { TREE_MODE } from "./features.js";
import { Header, KindChoice, ModeChoice } from "./header.jsx";
import { isRoomy, LAYOUTS, shapeOf } from "./layout/index.jsx";
import { usePanel } from "./layout/panel.js";
import { Zoom } from "./zoom.jsx";

/** @import { Kind } from "../../pkg/curlmaze.js" */
/** @import { Size } from "../core/document/camera.js" */
/** @import { Panel } from "../core/parts/view.js" */
/** @import { Parts } from "./layout/index.jsx" */
/** @import { Loader } from "./loader.js" */

/** @param {{ features: Loader, size: Size, onOpen: () => void }} props */
export function Playground({ features, size, onOpen }) {
  const { services, viewOf } = usePage();
  const { workspace } = services;
  const doc = workspace.document;
  const view = viewOf(doc);
  const shape = shapeOf(size);
  const hasSideRoom = shape === "wide" || shape === "medium";
  const list = doc.origin.listed?.list;
  const { panel, togglePanel } = usePanel({ view, list, isRoomy: isRoomy(size), hasSideRoom });

  /** @param {Panel} name */
  function choosePanel(name) {
    if (name === "tree" && !view.tree) doc.setMode(TREE_MODE);
    togglePanel(name);
  }
  /** @param {Kind} kind */
  function chooseKind(kind) {
    workspace.showKind(kind);
    if (view.outlastsKind) workspace.document.setMode(doc.mode);
  }

  const zoom = !view.bar && <Zoom camera={doc.camera}>{view.zoomTool}</Zoom>;
  const viewing = !hasSideRoom && zoom && (
    <div class="row viewing">
      <Speed timeline={doc.timeline} />
      {zoom}
    </div>
  );
  const isGame = Boolean(view.game);
  const isFirstScreen = view.hasDoors && shape !== "wide" && doc.type.kind === KINDS[0];
  /** @type {Parts} */
  const parts = {
    header: (switches) => (
      <Header onOpen={onOpen}>
        {!isGame && <KindChoice kind={doc.type.kind} onKind={chooseKind} />}
        {!isGame && switches}
      </Header>
    ),
    modes: <ModeChoice doc={doc} features={features} />,
    caption: isFirstScreen ? (
      <Welcome />
    ) : (
      <Caption doc={doc} view={view}>
        {hasSideRoom && zoom}
      </Caption>
    ),
    board: (
      <>
        <Board doc={doc} />
        {view.narration}
      </>
    ),
    status: <Status view={view} />,
    tools: view.tools,
    actions: view.actions,
    tree: view.tree,
    ownPanel: view.ownPanel,
    isGame,
    isResultLong: Boolean(view.isResultLong),
    isPaired: Boolean(view.sides),
    bar: view.bar ?? <Playback timeline={doc.timeline} hasSpeed={hasSideRoom} />,
    // What is half typed in a field is for one document. A mode with its own panel looks after that itself.
    settings: (
      <Fragment key={view.ownPanel ?? doc.editor.firstVersion}>
        {view.settings}
        {!view.ownPanel && viewing}
      </Fragment>
    ),
    details: (
      <>
        {view.hasDoors && shape === "wide" && <Doors isRoomy />}
        {view.details}
        {view.ownPanel && viewing}
      </>
    ),
  };
  const Layout = LAYOUTS[shape];
  return (
    <div
      class="playground"
      data-shape={shape}
      data-mode={doc.mode}
      data-is-loading={features.get(doc.mode) === undefined || undefined}
      data-has-panel={panel !== null || undefined}
      data-has-long-result={parts.isResultLong || undefined}
      data-is-tree-alone={(panel === "tree" && (parts.isPaired || parts.isResultLong)) || undefined}
    >
      <Layout parts={parts} panel={panel} onPanel={choosePanel} />
    </div>
  );
}
