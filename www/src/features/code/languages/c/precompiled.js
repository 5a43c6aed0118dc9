// Nearly all of a C++ compile goes on the library's headers. Those at the top of a program are compiled once, and kept.
import { runClang } from "./clang.js";

/** @import { Files, Standard } from "./clang.js" */
/** @typedef {{ text: string, flags: string[], files: Files }} Unit a program, and what Clang needs beside it */

/** Each takes some 15 MB. */
const MOST_KEPT = 4;
const INCLUDE = /#\s*include\s*[<"][^>"\n]+[>"]/g;
const COMMENT = /\/\/.*|\/\*[\s\S]*?\*\//g;
/** Before the first line of code. A macro such as `_USE_MATH_DEFINES` is meant for the library. */
const PREAMBLE = new RegExp(String.raw`^(?:\s|${COMMENT.source}|#\s*(?:pragma |define\s+_).*|${INCLUDE.source})*`);
const WRITING = ["-Xclang", "-emit-pch", "-c", "-fpch-instantiate-templates"];
/** One serves with and without optimisation, and Clang's files have new dates at every run. */
const READING = ["-include-pch", "headers.pch", "-Xclang", "-fno-validate-pch"];

/** @type {Map<string, Uint8Array | null>} the oldest first */
const kept = new Map();

/**
 * The program up to the last header in its preamble, with spaces for its comments.
 * @param {string} text
 */
function headOf(text) {
  const preamble = text.match(PREAMBLE)?.[0] ?? "";
  const code = preamble.replace(COMMENT, (comment) => " ".repeat(comment.length));
  const last = [...code.matchAll(INCLUDE)].at(-1);
  return last ? code.slice(0, last.index + last[0].length) : "";
}

/**
 * The same program, with those headers compiled. If they do not compile it is left whole, and so gets the complaint.
 * @param {Unit} unit its flags only add headers
 * @param {Standard} standard
 * @param {string[]} dialect the other flags that change what a header means
 * @returns {Promise<Unit>}
 */
export async function withCompiledHeaders(unit, standard, dialect) {
  const { text, flags, files } = unit;
  const head = headOf(text);
  const directives = head.replace(/\s*\n\s*/g, "\n").trim();
  const key = JSON.stringify([directives, standard, flags, dialect, files]);
  if (!kept.has(key)) {
    kept.set(
      key,
      (await runClang(directives, standard, [...flags, ...dialect, ...WRITING], files, "headers.h")).binary,
    );
    if (kept.size > MOST_KEPT) kept.delete(kept.keys().next().value ?? "");
  }
  const compiled = kept.get(key);
  if (!compiled) return unit;
  return {
    text: text.slice(0, head.length).replace(INCLUDE, "") + text.slice(head.length),
    flags: READING,
    files: { ...files, "headers.pch": compiled, "headers.h": directives },
  };
}
