// The languages that Code mode knows, and how each is told from a program's text.

/** @typedef {"python" | "javascript" | "c" | "cpp" | "java" | "csharp"} LanguageName */
/**
 * @typedef {object} Language
 * @property {string} title
 * @property {RegExp[]} signs the language with the most of these in a text is taken, and of equals the first
 * @property {string} [extension] only a language that runs here has one, and samples
 * @property {"python" | "clang"} [runtime] what has to be downloaded for it
 */

const C_SIGNS = [
  /#\s*include\s*[<"]/,
  /#\s*define\b/,
  /\b(int|void)\s+main\s*\(/,
  /\b(scanf|printf|getchar|puts)\s*\(.*;/,
];

/** @type {Record<LanguageName, Language>} */
export const LANGUAGES = {
  python: {
    title: "Python",
    extension: "py",
    runtime: "python",
    signs: [
      /^\s*def \w+\(.*:\s*(#.*)?$/m,
      /^\s*(import \w+(, *\w+)*|from [\w.]+ import .*)\s*$/m,
      /^\s*(for .* in .*|while .*|if .*|else|elif .*):\s*(#.*)?$/m,
      /\b(input\(\)|sys\.stdin|open\(0\)|range\()/,
      /^\s*print\(.*[^;]$/m,
    ],
  },
  javascript: {
    title: "JavaScript",
    extension: "js",
    signs: [
      /\brequire\(["'`]|^import .* from ["']/m,
      /\b(console\.(log|error)|process\.std(in|out))\b/,
      /\bfunction\b\s*\*?\s*\w*\s*\(/,
      /\b(let|var|const)\s+([[{]|\w+\s*=)/,
      /===|!==/,
    ],
  },
  c: { title: "C", extension: "c", runtime: "clang", signs: C_SIGNS },
  cpp: {
    title: "C++",
    extension: "cpp",
    runtime: "clang",
    signs: [
      ...C_SIGNS,
      /#\s*include\s*<(\w+|bits\/stdc\+\+\.h|iostream\.h)>|using\s+namespace|\bstd::|\bcin\s*>>|\bcout\s*<</,
    ],
  },
  java: {
    title: "Java",
    signs: [
      /\bimport\s+java\./,
      /\bSystem\.(out|in)\b/,
      /\bstatic\s+void\s+main\b/,
      /\bString\s*(\[\]|\.\.\.)|\bString\s+\w+\s*\[\]/,
      /\bpublic\s+class\b/,
    ],
  },
  csharp: {
    title: "C#",
    signs: [
      /\busing\s+System\b/,
      /\bConsole\.(Write|Read)/,
      /\bstatic\s+(void|int)\s+Main\b/,
      /\bstring\s*\[\]|\bint\s*\[,\]/,
      /\bnamespace\s+[\w.]+\s*\{/,
    ],
  },
};

export const LANGUAGE_NAMES = /** @type {LanguageName[]} */ (Object.keys(LANGUAGES));

/**
 * Code that is copied from a page brings spaces that no compiler takes. Each line keeps its number.
 * @param {string} source
 */
export const withPlainSpaces = (source) =>
  source
    .replace(/[\u200b-\u200d\u2060\ufeff]/gu, "")
    .replace(/[\p{Zs}\u2028\u2029]/gu, " ")
    .replace(/\r\n?/g, "\n");

/**
 * Null for a text that shows no sign of any, such as a board.
 * @param {string} source
 */
export function recognise(source) {
  const text = withPlainSpaces(source).replace(/^(.{400}).+/gm, "$1");
  const scores = LANGUAGE_NAMES.map((name) => LANGUAGES[name].signs.filter((sign) => sign.test(text)).length);
  const best = Math.max(...scores);
  return best > 0 ? (LANGUAGE_NAMES[scores.indexOf(best)] ?? null) : null;
}
