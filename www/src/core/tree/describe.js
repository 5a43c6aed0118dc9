// What a node of a search tree is at a step: how it looks, and its name in words.
import { t } from "./words.js";

/** @import { Item } from "./outline.js" */
/** @import { SearchTree } from "./tree.js" */
/** @typedef {"running" | "done" | "dead_end" | "waiting" | "round" | "best" | "goal" | "cut"} Look */

/**
 * @param {SearchTree} tree
 * @param {Item} item
 * @param {number} step
 * @returns {{ look: Look, reason: string, text: string }} `reason` is short enough to stand in a cut's node
 */
export function describeItem(tree, { tip, calls, isActive, isFolded, isBest, children }, step) {
  const { kind, cell, value, born, closed } = tree.describe(tip);
  const best = tree.describe(tree.bestAt(born)).value;
  const values = { cell, value, best, calls, step: born };
  /** @type {(look: Look, key: Parameters<typeof t>[0], reason?: string) => ReturnType<typeof describeItem>} */
  function as(look, key, reason = "") {
    const corridor = calls > 1 ? t("tree.corridor", values) : "";
    const folded = isFolded ? t("tree.folded") : "";
    return { look, reason, text: [t("tree.node", values), t(key, values), corridor, folded].filter(Boolean).join(" ") };
  }

  if (kind === "round") return as(isActive ? "running" : "round", "tree.round");
  if (tree.hasFrontier && closed > step) return as("waiting", "tree.waiting");
  if (kind === "replaced") return as("cut", "tree.replaced", "=");
  if (kind === "goal" || kind === "goal_again") return isBest ? as("best", "tree.best") : as("goal", "tree.goal");
  if (kind === "seen") return as("cut", "tree.seen", "=");
  // A call that is refused learns so in the step after it begins.
  if (kind === "limit" && step > born) return as("cut", "tree.limit", "⊘");
  if (kind === "cut" && tree.hasRounds) return as("cut", "tree.too_far", `>${value}`);
  if (kind === "cut" && (step > born || closed === born)) return as("cut", "tree.no_better", `≥${best}`);
  if (tree.hasFrontier) return as(isActive ? "running" : "done", "tree.taken");
  if (closed > step && step <= tree.lastStep) return as("running", "tree.running");
  return children.length === 0 && !isFolded ? as("dead_end", "tree.dead_end") : as("done", "tree.returned");
}

/**
 * For a call of someone's program. Only its author knows whether one that went no further has failed.
 * @type {typeof describeItem}
 */
export function describeProgramItem(tree, item, step) {
  const described = describeItem(tree, item, step);
  return described.look === "dead_end" ? { ...described, look: "done" } : described;
}
