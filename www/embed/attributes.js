// Turns an element's text and attributes into the boards to show, and the way to show them.
import { dailyPack, dayIn } from "../model/packs/daily.js";
import { KINDS, puzzleType } from "../model/puzzles/index.js";

/** @import { Kind, LinkSettings, Puzzle } from "../pkg/curlmaze.js" */
/** @import { Engine } from "../engine/index.js" */
/** @import { Problem } from "../model/notices.js" */
/** @typedef {typeof MODES[number]} EmbedMode */
/** @typedef {typeof PANELS[number]} Panel */
/** @typedef {{ text: string, attribute: (name: string) => string | null }} Markup */
/** @typedef {{ puzzles: Puzzle[], mode: EmbedMode, panels: Panel[] }} Showing */

const MODES = /** @type {const} */ (["answer", "play", "watch", "edit"]);
const PANELS = /** @type {const} */ (["title", "result", "controls", "code", "stack", "legend", "tree"]);
const ORDER = /^(?=.*U)(?=.*D)(?=.*L)(?=.*R).{4}$/;

/** @type {(name: string, found: string, expected: string) => Problem} */
const badAttribute = (name, found, expected) => ({ code: "bad_attribute", details: { name, found, expected } });

/**
 * @template {string} T
 * @param {string} name
 * @param {string} value
 * @param {readonly T[]} choices
 */
function oneOf(name, value, choices) {
  const chosen = choices.find((choice) => choice === value);
  if (!chosen) throw badAttribute(name, value, choices.join(", "));
  return chosen;
}

/** @type {(name: string, value: string, expected?: string) => number} */
function wholeNumber(name, value, expected = "0, 1, 2, …") {
  if (!/^\d{1,9}$/.test(value)) throw badAttribute(name, value, expected);
  return Number(value);
}

/**
 * @param {string} link
 * @param {Engine["rules"]} rules
 * @returns {readonly Puzzle[]}
 */
function puzzlesOfLink(link, rules) {
  const day = dayIn(link.slice(link.indexOf("#") + 1));
  if (day) return dailyPack(day, rules).levels.map(({ puzzle }) => puzzle);
  try {
    return [rules.decodeLink(link)];
  } catch (problem) {
    if (/** @type {Problem} */ (problem).code !== "link_is_pack") throw problem;
    return rules
      .decodePack(link)
      .puzzles.map((puzzle) => ({ ...puzzle, settings: { ...puzzle.settings, mode: "play" } }));
  }
}

/**
 * The settings that attributes put in place of the puzzle's own. One that does not apply to its kind is left out.
 * @type {(puzzle: Puzzle, markup: Markup, engine: Engine) => LinkSettings}
 */
function settingsOf({ kind, settings }, { attribute }, engine) {
  const { algorithms, bugs, options } = puzzleType(kind, engine);
  const names = algorithms.map(({ name }) => name);
  const [algorithm, compare, step] = ["algorithm", "compare", "step"].map(attribute);
  const limit = options.includes("maxThrows") && attribute("limit");
  const order = options.includes("order") && attribute("order");
  if (order && !ORDER.test(order)) throw badAttribute("order", order, "DRUL, URDL, …");
  const second = compare && {
    algorithm: oneOf("compare", compare, [...names, ...bugs]),
    order: order || settings?.order,
  };
  return {
    ...settings,
    ...(algorithm && { algorithm: oneOf("algorithm", algorithm, names) }),
    ...(second && { compare: second }),
    ...(order && { order }),
    ...(limit && { maxThrows: limit === "none" ? null : wholeNumber("limit", limit, "none, 1, 2, …") }),
    ...(step && { step: step === "last" ? Number.MAX_SAFE_INTEGER : wholeNumber("step", step, "last, 0, 1, …") }),
    ...(attribute("your-turn") !== null && { yourTurn: true }),
  };
}

/**
 * Rejects with a problem that has a code.
 * @param {Markup} markup
 * @param {Engine} engine
 * @returns {Promise<Showing>}
 */
export async function interpret(markup, engine) {
  const { text, attribute } = markup;
  const [link, kind, named, listed] = ["link", "kind", "mode", "panels"].map(attribute);
  /** @type {{ kind?: Kind }} */
  const options = kind ? { kind: oneOf("kind", kind, KINDS) } : {};
  const found =
    typeof link === "string"
      ? puzzlesOfLink(link, engine.rules)
      : (await engine.reader.call("read", [text, options])).puzzles;
  const puzzles = found.map((puzzle) => ({ ...puzzle, settings: settingsOf(puzzle, markup, engine) }));

  // A link to Edit shows the answer. Only the page's author can let readers draw.
  const { mode: linked, yourTurn, compare } = puzzles[0]?.settings ?? {};
  const isSearch = linked === "watch" || yourTurn || (compare && attribute("compare"));
  const implied = isSearch ? "watch" : linked === "play" ? "play" : "answer";
  const mode = named ? oneOf("mode", named, MODES) : implied;
  const usual = `title result controls ${mode === "watch" ? "code stack" : ""}`;
  const panels = ((listed ?? usual).match(/[^\s,]+/g) ?? []).map((name) => oneOf("panels", name, PANELS));
  return { puzzles, mode, panels };
}
