// Paints a search tree into a picture. core/tree/tree.css gives it the same colours on the screen.
import { isSaved, RADIUS } from "../../../core/tree/layout.js";
import { PALETTES } from "../../../core/view/palette.js";
import { rounded } from "../../../core/view/pen.js";
import { t } from "../words.js";

/** @import { Look } from "../../../core/tree/describe.js" */
/** @import { Layout, ShownTree } from "../../../core/tree/layout.js" */
/** @import { Item } from "../../../core/tree/outline.js" */
/** @import { Surface } from "../../../core/view/pen.js" */

const { paper, muted, route, routeFill, good, bad, focus, frontier, iceLine } = PALETTES.light;

/** @type {(item: Item, look: Look, isSaved: boolean) => [ground: string, rim: string, sign?: string]} */
function colorsOf({ isPresent, isBest }, look, isSaved) {
  if (look === "running") return isPresent ? [route, route, paper] : [routeFill, route];
  if (look === "best") return [good, good, paper];
  if (isSaved || look === "waiting") return [frontier, focus];
  if (isBest || look === "goal") return [paper, good];
  return [paper, look === "cut" ? bad : muted];
}

/** @type {(item: Item, isSaved: boolean) => [color: string, width: number, alpha: number, dash: number[]]} */
function edgeOf({ isActive, isBest }, isSaved) {
  if (isActive || isBest) return [isActive ? route : good, 2.75, 1, []];
  return isSaved ? [focus, 1.25, 1, [2, 3]] : [muted, 1.25, 0.45, []];
}

/**
 * @param {Surface} surface
 * @param {ShownTree} shown
 * @param {Layout} layout
 */
export function paintTree(surface, shown, { nodes, levelsAbove, placeOf, size }) {
  if (levelsAbove > 0) surface.text(t("tree.above", { count: levelsAbove }), size.width / 2, 8, 11, muted, 1);
  for (const { item } of nodes) {
    if (item.parent) surface.stroke(`M${placeOf(item.parent)}L${placeOf(item)}`, ...edgeOf(item, isSaved(shown, item)));
  }
  for (const { item, look, mark } of nodes) {
    const { text, half, corner, fold, savedFold, under } = mark;
    const [ground, rim, sign = rim] = colorsOf(item, look, isSaved(shown, item));
    const shape = rounded(-half, -RADIUS, 2 * half, 2 * RADIUS, corner);
    surface.within(...placeOf(item), 1, () => {
      surface.fill(fold, iceLine, 1);
      surface.fill(savedFold, focus, 0.75);
      surface.fill(shape, ground, 1);
      surface.stroke(shape, rim, 1.25, 1, []);
      surface.text(text, 0, 0, text.length > 1 ? 9 : 11, sign, 1);
      surface.text(under.text, 0, under.y, 9, rim, 1);
    });
  }
}
