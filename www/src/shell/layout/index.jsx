// Where the parts go. Each has a place whose size depends on the window alone, so nothing that
// happens on the board can move a control.
import { Choice } from "../../core/controls/button.jsx";
import { t } from "../words.js";

/** @import { ComponentChildren as Children } from "preact" */
/** @import { Size } from "../../core/document/camera.js" */
/** @import { Panel } from "../../core/parts/view.js" */
/** @typedef {"wide" | "medium" | "flat" | "tall"} Shape three columns, two, a phone on its side, or one column */
/**
 * @typedef {Record<"modes" | "caption" | "board" | "status" | "tools" | "actions" | "bar" | Panel, Children>
 *   & { header: (switches: Children) => Children, isPaired: boolean, isGame: boolean, isResultLong: boolean, ownPanel: "source" | undefined }} Parts
 */
/** @typedef {{ parts: Parts, panel: Panel | null, onPanel: (panel: Panel) => void }} LayoutProps */

const PANELS = /** @type {const} */ (["details", "tree", "settings"]);

/** @type {(size: Size) => Shape} */
export function shapeOf({ width, height }) {
  if (width < 560 || (width < 960 && height > width)) return "tall";
  if (height < 500 || width < 700) return "flat";
  return width < 960 ? "medium" : "wide";
}

/** Whether one column has room for the pseudocode under a board of good size. */
export const isRoomy = (/** @type {Size} */ { width, height }) => width >= 600 && height >= 860;

/** @type {(panel: Panel, parts: Parts) => Panel | "source"} */
const nameOf = (panel, { ownPanel }) => (panel === "settings" && ownPanel) || panel;

/** @param {LayoutProps} props */
const PanelChoice = ({ parts, panel, onPanel }) => (
  <Choice
    look="segments panels"
    label={t("panel")}
    values={PANELS}
    chosen={panel}
    name={(name) => t(`panel.${nameOf(name, parts)}`)}
    icon={(name) => nameOf(name, parts)}
    onChoose={onPanel}
  />
);

/** @param {{ name: Panel, parts: Parts }} props */
const PanelBox = ({ name, parts }) =>
  name === "tree" ? (
    <div class="panel stack tree">{parts.tree}</div>
  ) : (
    <section class={`panel stack ${nameOf(name, parts)}`} aria-label={t(`panel.${nameOf(name, parts)}`)} tabindex={0}>
      {parts[name]}
    </section>
  );

/** @param {{ parts: Parts, hasTree?: boolean }} props */
const Centre = ({ parts, hasTree }) => (
  <div class="centre">
    {parts.caption}
    <div class={parts.isPaired ? "stage paired" : "stage"}>
      {parts.board}
      {hasTree && parts.tree}
    </div>
    {parts.bar}
  </div>
);

/** @param {{ parts: Parts }} props */
const Dock = ({ parts }) => (
  <div class="dock">
    {parts.tools}
    {parts.actions}
    {parts.bar}
  </div>
);

/** @type {Record<Shape, (props: LayoutProps) => Children>} */
export const LAYOUTS = {
  wide: ({ parts }) => (
    <>
      {parts.header(parts.modes)}
      <main>
        <Centre parts={parts} hasTree />
        <div class="column right">
          {parts.status}
          {parts.actions}
          <PanelBox name="details" parts={parts} />
        </div>
        <div class="column left">
          {parts.tools}
          <PanelBox name="settings" parts={parts} />
        </div>
      </main>
    </>
  ),
  medium: ({ parts, panel, onPanel }) => (
    <>
      {parts.header(parts.modes)}
      <main>
        <Centre parts={parts} />
        <div class="column right">
          {parts.status}
          {parts.actions}
          {parts.tools}
          {!parts.isGame && <PanelChoice parts={parts} panel={panel ?? "details"} onPanel={onPanel} />}
          <PanelBox name={panel ?? "details"} parts={parts} />
        </div>
      </main>
    </>
  ),
  flat: ({ parts, panel, onPanel }) => (
    <>
      {parts.header([parts.modes, <PanelChoice key="panels" parts={parts} panel={panel} onPanel={onPanel} />])}
      <main>
        <div class="centre">
          {parts.board}
          {panel && !parts.ownPanel && parts.status}
        </div>
        <div class="column right">
          {panel ? <PanelBox name={panel} parts={parts} /> : parts.caption}
          {(!panel || parts.ownPanel) && parts.status}
          <Dock parts={parts} />
        </div>
      </main>
    </>
  ),
  tall: ({ parts, panel, onPanel }) => (
    <>
      {parts.header(null)}
      <main>
        {parts.caption}
        {parts.board}
        {panel && <PanelBox name={panel} parts={parts} />}
        {parts.status}
        <Dock parts={parts} />
        {!parts.isGame && (
          <div class="tab-bar">
            {parts.modes}
            <PanelChoice parts={parts} panel={panel} onPanel={onPanel} />
          </div>
        )}
      </main>
    </>
  ),
};
