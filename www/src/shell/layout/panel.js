// Which panel is open, in a window that has room for only one.
import { useSignal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";

/** @import { ModeView, Panel } from "../../core/parts/view.js" */

/**
 * A mode with a panel of its own keeps its own choice, and the others share one.
 * @param {{ view: ModeView, list: unknown, isRoomy: boolean, hasSideRoom: boolean }} options
 */
export function usePanel({ view, list, isRoomy, hasSideRoom }) {
  const news = view.news?.();
  /** Undefined until the visitor chooses, and null for no panel. */
  const shared = useSignal(/** @type {Panel | null | undefined} */ (undefined));
  const own = useSignal(/** @type {Panel | null | undefined} */ ("settings"));
  const chosen = view.ownPanel ? own : shared;
  const isUsual = !view.ownPanel && (chosen.value === undefined || (chosen.value === "tree" && !view.tree));
  const usual = isRoomy && view.tree ? "details" : null;
  const wanted = isUsual ? usual : (chosen.value ?? null);
  const panel = view.game ? null : wanted;

  // The list of an import, and what a check or a test has found, are what the visitor came for.
  useLayoutEffect(() => {
    if (list) shared.value = "details";
  }, [list]);
  // A game needs the room for its board.
  useLayoutEffect(() => {
    if (view.bar && !hasSideRoom) shared.value = undefined;
  }, [Boolean(view.bar)]);
  useLayoutEffect(() => {
    if (news) chosen.value = news.panel;
  }, [news?.about]);

  /** @param {Panel} name */
  function togglePanel(name) {
    chosen.value = name === panel && !hasSideRoom ? null : name;
  }
  return { panel, togglePanel };
}
