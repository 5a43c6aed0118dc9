// The headers that judges have and this toolchain lacks.

/** @type {Record<string, string>} */
const WRITTEN = import.meta.glob("./include/**/*.h", { query: "?raw", import: "default", eager: true });
const USUAL_HEADERS = `cassert cctype cfloat cinttypes climits cmath csignal cstdint cstdio cstdlib cstring ctime
  algorithm array iostream iterator limits memory numeric stdexcept string tuple utility vector`.split(/\s+/);
const C_HEADERS = "limits.h math.h stdbool.h stdio.h stdlib.h string.h".split(" ");
/** Each takes time to compile, so it comes only with a program that seems to use it. */
const RARE_HEADERS = {
  ...Object.fromEntries(
    ["bitset", "deque", "list", "map", "queue", "set", "stack"].map((name) => [name, new RegExp(`${name}\\b`)]),
  ),
  functional: /function|greater|less|hash|bind|ref\b|plus|minus|multiplies|_(x?or|and|not|to|fn)\b/,
  iomanip: /set(w|fill|precision|base|iosflags)/,
  sstream: /stringstream/,
  unordered_map: /unordered_\w*map/,
  unordered_set: /unordered_\w*set/,
  bit: /popcount|bit_/,
  chrono: /chrono/,
  complex: /complex/,
  format: /format/,
  fstream: /fstream/,
  optional: /optional/,
  any: /\bany\b/,
  atomic: /atomic/,
  cfenv: /\bfe[gs]et/,
  charconv: /_chars\b/,
  csetjmp: /setjmp/,
  cstdarg: /va_list/,
  forward_list: /forward_list/,
  mutex: /mutex/,
  numbers: /numbers::/,
  thread: /thread/,
  random: /mt19937|random|_distribution/,
  ranges: /ranges|views/,
  regex: /regex/,
  span: /span/,
  valarray: /valarray/,
  variant: /variant/,
};
/** What each call of <conio.h> comes to here. prelude.h has `getch`. */
const OF_DOS = {
  ...Object.fromEntries(["clrscr", "gotoxy", "textcolor", "textbackground"].map((name) => [name, "((void)0)"])),
  ...{ kbhit: "1", _kbhit: "1", getche: "getch()", _getche: "getch()" },
  ...{ putch: "putchar(__VA_ARGS__)", _putch: "putchar(__VA_ARGS__)" },
};
/** All that these have for a program is in gnu.h. */
const OF_CONTESTS =
  /(?<=#\s*include\s*[<"])(ext\/(pb_ds\/[\w/]+\.hpp|rope)|atcoder\/[\w.]+|bits\/extc\+\+\.h)(?=[>"])/g;

/** @param {string} source */
const takesAsRead = (source) => !/#\s*include/.test(source) || /#include <result\.h>|\bclass Solution\b/.test(source);

/** @param {string[]} names */
const including = (names) => names.map((name) => `#include <${name}>\n`).join("");

/**
 * A program for a compiler that lacks one of these calls has written its own.
 * @param {string} source
 */
const consoleOfDos = (source) =>
  Object.entries(OF_DOS)
    .filter(([name]) => !new RegExp(`\\b(void|int|bool|char|define)\\s+${name}\\b`).test(source))
    .map(([name, instead]) => `#define ${name}(...) ${instead}\n`)
    .join("");

/**
 * By their paths.
 * @param {string} source
 * @returns {Record<string, string>}
 */
export function missingHeaders(source) {
  // A header that changed with every edit would have to be compiled again.
  const hasAll = /\bbits\/|\bext\/|atcoder\//.test(source) || takesAsRead(source);
  const rare = Object.entries(RARE_HEADERS).flatMap(([name, sign]) => (hasAll && sign.test(source) ? name : []));
  const ofContests = (source.match(OF_CONTESTS) ?? []).map((name) => [name, including(["bits/stdc++.h", "gnu.h"])]);
  return {
    ...Object.fromEntries(ofContests),
    ...Object.fromEntries(Object.entries(WRITTEN).map(([path, text]) => [path.replace("./include/", ""), text])),
    "bits/stdc++.h": including([...USUAL_HEADERS, ...rare]),
    "conio.h": consoleOfDos(source),
    "iostream.h": `${including(["iostream"])}using namespace std;\n`,
    "iomanip.h": including(["iomanip"]),
    "stdafx.h": including(["stdio.h"]),
    "Windows.h": including(["windows.h"]),
    "usual.h": `#ifdef __cplusplus\n${including(["bits/stdc++.h"])}using namespace std;\n#else\n${including(C_HEADERS)}#endif\n`,
  };
}

/**
 * Those that a program has on its judge without asking. One that calls a function, as LeetCode does, has the usual ones.
 * @param {string} source
 * @param {boolean} isCpp
 */
export function impliedHeaders(source, isCpp) {
  return [takesAsRead(source) && "usual.h", isCpp && /\b__(gcd|lg)\b/.test(source) && "gcc.h"].flatMap(
    (name) => name || [],
  );
}
