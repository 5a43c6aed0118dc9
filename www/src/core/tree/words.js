// The words of search trees.
import { addWords } from "../words/index.js";

export const en = {
  "tree.label": "{name}. Arrow keys move between nodes, and Enter opens a fold or goes to a node's step.",
  "tree.empty": "The tree grows here as the search goes on.",
  "tree.above": "⋮ {count|level|levels} above",
  "tree.key.running": "running",
  "tree.key.dead_end": "dead end",
  "tree.key.best": "best route found",
  "tree.key.goal": "other route",
  "tree.key.no_better": "cut: cannot beat the best",
  "tree.key.too_far": "cut: too few throws left",
  "tree.key.seen": "cut: reached before",
  "tree.key.limit": "no throw left",
  "tree.key.saved": "calls saved",
  "tree.key.waiting": "waiting",
  "tree.key.corridor": "several in a row",
  "tree.key.folded": "folded",
  "tree.node": "Step {step}, {cell}.",
  "tree.corridor": "The last of {calls} in a corridor.",
  "tree.folded": "Its branches are folded. Click to open them.",
  "tree.round": "A round with a limit of {value}.",
  "tree.waiting": "Waiting in the queue.",
  "tree.taken": "Taken from the queue.",
  "tree.best": "The best route so far, of length {value}.",
  "tree.goal": "A route of length {value}.",
  "tree.seen": "Cut: it has been here before.",
  "tree.replaced": "Replaced: a shorter way to this cell was found.",
  "tree.limit": "Cut: no throw is left.",
  "tree.too_far": "Cut: it needs more than the {value} throws left.",
  "tree.no_better": "Cut: it cannot beat {best}.",
  "tree.running": "This call is running.",
  "tree.dead_end": "A dead end.",
  "tree.returned": "This call has returned.",
};

export const { t } = addWords(en, (language) => import(`./words.${language}.js`));
