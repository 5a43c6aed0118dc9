// What a program is given on its command line.
import { exitOf, lackOf } from "../sandbox/protocol.js";

/** @import { Run } from "../sandbox/protocol.js" */

const USES_ARGUMENTS =
  /(sys|process)\.argv|import argv|\bargv\s*\[\s*[1-9a-z]|add_argument\(\s*["']\w|main\s*\(\s*String\b[\s\S]*\bargs\[\w/;
const OPENS_A_FILE = /open(_s)?\s*\(|fstream|readFile|ReadStream|read_text|FileType|new (\w+\.)*File|Files\./;
const WANTS_A_NUMBER = /(int|[as]to[il]|Number)\s*\(\s*((sys\.)?argv\[1|process\.argv\[2|args\[0)\]/i;

/**
 * The name of a file, for a program that looks for one there. As with any name, the file holds the input.
 * @param {string} source
 */
export const argumentsFor = (source) =>
  USES_ARGUMENTS.test(source) && OPENS_A_FILE.test(source) && !WANTS_A_NUMBER.test(source) ? ["maze.txt"] : [];

/**
 * It is no fault of a program to give up for want of other arguments.
 * @param {Run} run
 * @param {string} source
 * @returns {Run}
 */
export function excusingArguments(run, source) {
  if (run.end !== "crashed" || run.hasRead) return run;
  const [{ line = 0 } = {}] = run.complaints;
  const isOverThem = exitOf(run) || /argv|args\[/.test(source.split("\n")[line - 1] ?? "");
  const wantsMore = USES_ARGUMENTS.test(source) || source.includes("parse_args");
  if (!isOverThem || !wantsMore) return run;
  return { ...run, end: "lacking", complaints: [lackOf("arguments", "argv", line || undefined)] };
}
