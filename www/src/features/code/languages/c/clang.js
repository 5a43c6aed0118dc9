// Runs Clang once, and reads what it says.
import { mount } from "../../sandbox/archive.js";
import { ownName } from "./dialect.js";
import prelude from "./prelude.h?raw";

/** @import { Archive } from "../../sandbox/archive.js" */
/** @import { Compiled, Complaint } from "../../sandbox/protocol.js" */
/** @typedef {"gnu17" | "gnu++17" | "gnu++20"} Standard */
/** @typedef {Record<string, string | Uint8Array>} Files by path */
/** @typedef {Compiled & { binary: Uint8Array<ArrayBuffer> | null, messages: string }} Made */

const FILE = "program";
const MOST_COMPLAINTS = 5;
const FLAGS = [
  // GCC only warns of much that Clang refuses. The one warning is for formats.js.
  "-Wno-everything -Wformat -fdiagnostics-parseable-fixits",
  `-ferror-limit=${MOST_COMPLAINTS}`,
  "-Iinclude -D_WASI_EMULATED_PROCESS_CLOCKS -D_WASI_EMULATED_SIGNAL -D_WASI_EMULATED_MMAN -D_WASI_EMULATED_GETPID",
  // As on a judge, `char` is signed, a missing `return` goes on, and an endless loop is not optimised away.
  "-fsigned-char -fno-strict-return -fno-finite-loops",
].flatMap((flags) => flags.split(" "));
const QUOTED_SOURCE = /^ *\d* \|.*\n/gm;
const OWN_PLACE = new RegExp(`^${FILE}:(\\d+):(\\d+):`, "m");

/** @type {any} Clang is not installed where the types are checked. */
let clang;

/** @param {Archive} archive */
export async function load(archive) {
  const files = await mount(archive);
  clang = await files.import("bundle.js");
  await clang.runLLVM(null, {}, { fetchProgress() {} });
  files.close();
}

/**
 * Each error, with the notes that follow it.
 * @param {string} messages
 */
const errorsIn = (messages) =>
  messages.split(/^(?=.*\b(?:error|warning): )/m).filter((part) => /error: (?!too many errors)/.test(part));

/**
 * The lines of the program that say the same thing twice, by the errors and their notes.
 * @param {string} messages
 */
export const redefinitionsIn = (messages) =>
  errorsIn(messages)
    .filter((error) => /redefinition|redeclared|duplicate|previously specified|conflicting types for '/.test(error))
    .flatMap((error) => error.split("\n").flatMap((text) => Number(text.match(OWN_PLACE)?.[1]) || []));

/**
 * An error in a header is put at the line of the program that led there.
 * @param {string} messages
 * @returns {Complaint[]}
 */
function complaintsIn(messages) {
  const complaints = errorsIn(messages)
    .slice(0, MOST_COMPLAINTS)
    .map((part) => {
      const [, line, column] = part.match(OWN_PLACE) ?? [];
      const message = ownName(part.match(/error: (?:\S+\.o\)?: )?(.*)/)?.[1] ?? "");
      return { message, ...(line && { line: Number(line), column: Number(column) }) };
    });
  // One slip in a call to a template is reported wherever the library has met it.
  return complaints.filter(({ message, line }, index) =>
    complaints.slice(0, index).every((other) => other.message !== message || (line && other.line !== line)),
  );
}

/**
 * Clang takes its files as folders within folders.
 * @param {Files} files
 */
function asTree(files) {
  /** @type {Record<string, any>} */
  const tree = {};
  for (const [path, text] of Object.entries(files)) {
    const names = path.split("/");
    let folder = tree;
    for (const name of names.slice(0, -1)) folder = folder[name] ??= {};
    folder[String(names.at(-1))] = text;
  }
  return tree;
}

/**
 * @param {string} source
 * @param {Standard} standard
 * @param {string[]} flags
 * @param {Files} files besides the program and the prelude
 * @returns {Promise<Made>}
 */
export async function runClang(source, standard, flags, files = {}, name = FILE) {
  const [driver, language] = standard.includes("++") ? ["clang++", "c++"] : ["clang", "c"];
  const args = [driver, `-std=${standard}`, ...FLAGS, "-x", language, name, ...flags, "-o", "made"];
  let said = "";
  const stderr = (/** @type {Uint8Array | null} */ bytes) => (said += bytes ? new TextDecoder().decode(bytes) : "");
  const tree = asTree({ [name]: source, "prelude.h": prelude, ...files });
  try {
    const { made } = await clang.runClang(args, tree, { stderr, decodeASCII: false });
    return { binary: made.slice(), complaints: [], messages: said };
  } catch (error) {
    const messages = said.replace(QUOTED_SOURCE, "");
    const complaints = complaintsIn(messages);
    // Then it is Clang that has failed, and not the program.
    if (complaints.length === 0) throw error;
    return { binary: null, complaints, messages };
  }
}

/**
 * The program with its own macros expanded and its headers left out, line for line.
 * @param {string} source
 * @param {Standard} standard
 * @param {Files} files which `__has_include` may ask about
 */
export async function expand(source, standard, files) {
  const hidden = source.replace(/^[ \t]*#[ \t]*include/gm, "#pragma include");
  const { binary } = await runClang(hidden, standard, ["-E", "-imacros", "prelude.h"], files);
  /** @type {string[]} */
  const lines = [];
  let index = 0;
  let isOwn = false;
  for (const line of new TextDecoder().decode(binary ?? undefined).split("\n")) {
    const [, number, file] = line.match(/^# (\d+) "(.*?)"/) ?? [];
    if (number) [index, isOwn] = [Number(number) - 1, file === FILE];
    else if (isOwn) lines[index] = `${lines[index++] ?? ""}${line}`;
  }
  return binary && Array.from(lines, (line = "") => line.replace(/^\s*#pragma include\s*/, "#include ")).join("\n");
}
