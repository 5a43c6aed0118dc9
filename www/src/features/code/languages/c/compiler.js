// The sandbox's worker that compiles C and C++, with Clang. Another runs the result, so that stopping
// a program does not cost the compiler.
import { LIMITS, lackOf, MEBIBYTE } from "../../sandbox/protocol.js";
import { serve } from "../../sandbox/serve.js";
import { expand, load, runClang } from "./clang.js";
import exceptions from "./exceptions.cpp?raw";
import { withFittingFormats } from "./formats.js";
import { impliedHeaders, missingHeaders } from "./headers.js";
import { instrument } from "./instrument.js";
import { withoutComments } from "./pauses.js";
import { withCompiledHeaders } from "./precompiled.js";
import { firstReading, inNewerStandard, isCpp, lackBehind, mended, textOf } from "./readings.js";
import trace from "./trace.h?raw";

/** @import { Compiled, Complaint } from "../../sandbox/protocol.js" */
/** @import { Made } from "./clang.js" */
/** @import { Unit } from "./precompiled.js" */
/** @import { Reading } from "./readings.js" */

const STACK_BYTES = 256 * MEBIBYTE;
/** A global array counts on a judge only as far as it is touched, so the limit is on the heap alone. */
const ADDRESS_SPACE = 2048 * MEBIBYTE;
const LINKING = [
  ...["process-clocks", "signal", "mman", "getpid"].map((part) => `-lwasi-emulated-${part}`),
  "-Wl,--wrap=__toread,--wrap=sbrk",
  // With the stack first, an overflow traps and does not run into the globals.
  `-Wl,--strip-all,--stack-first,-z,stack-size=${STACK_BYTES},--max-memory=${ADDRESS_SPACE}`,
];
const CATCHING = ["exceptions.cpp", "-Wl,--wrap=_ZNSt3__222__libcpp_verbose_abortEPKcz"];
const JUMPING = ["-mllvm", "-wasm-enable-sjlj", "-lsetjmp"];
const RECORDING = ["-include", "trace.h", "-fno-access-control", "-Wl,--export-table"];
const FILES = { "trace.h": trace, "exceptions.cpp": exceptions };
/** Output that is not held back shows at the step that prints it. */
const UNBUFFERED = `#include <stdio.h>
__attribute__((constructor)) static void unbuffer(void) { setvbuf(stdout, 0, _IONBF, 0); }`;

/** The reading of the last program that compiled. */
let known = { given: "", reading: /** @type {Reading | null} */ (null) };

/** @type {(reading: Reading) => boolean} */
const hasExceptions = (reading) => isCpp(reading) && /\b(try|throw)\b/.test(reading.source);

/**
 * The flags that bear on what the headers mean.
 * @param {Reading} reading
 */
const dialectOf = (reading) => [
  `-D__HEAP_BYTES=${LIMITS.memory}`,
  hasExceptions(reading) ? "-fwasm-exceptions" : "-fno-exceptions",
];

/**
 * Each part of the runtime takes time to compile, so it comes only with a program that speaks of it.
 * @param {Reading} reading
 */
const flagsFor = (reading) => [
  ...LINKING,
  ...dialectOf(reading),
  ...(hasExceptions(reading) ? CATCHING : []),
  ...(reading.source.includes("setjmp") ? JUMPING : []),
  ...(/\bcin\b|fstream/.test(reading.source) ? ["-Wl,--wrap=_ZNSt3__28ios_base5clearEj"] : []),
  ...(reading.isZeroed ? ["-ftrivial-auto-var-init=zero"] : []),
];

/**
 * @param {Reading} reading
 * @returns {Promise<Unit>}
 */
async function withHeaders(reading) {
  const text = textOf(reading);
  const isWidened = isCpp(reading) && text !== reading.source;
  const implied = ["prelude.h", ...impliedHeaders(text, isCpp(reading)), ...(isWidened ? ["wide.h"] : [])];
  const missing = Object.entries(missingHeaders(text)).map(([path, header]) => [`include/${path}`, header]);
  const unit = { text, flags: implied.flatMap((name) => ["-include", name]), files: Object.fromEntries(missing) };
  return isCpp(reading) ? withCompiledHeaders(unit, reading.standard, dialectOf(reading)) : unit;
}

/**
 * @param {Reading} reading
 * @param {boolean} isRecorded
 * @returns {Promise<Made>}
 */
async function build(reading, isRecorded) {
  const [unit, { standard }] = [await withHeaders(reading), reading];
  const expanded = isRecorded && (await expand(unit.text, standard, unit.files));
  const source = expanded ? `${instrument(expanded, isCpp(reading))}\n${UNBUFFERED}` : unit.text;
  const flags = [...unit.flags, ...flagsFor(reading), ...(expanded ? RECORDING : ["-O2"])];
  const files = { ...unit.files, ...FILES };
  const made = await runClang(source, standard, flags, files);
  const fitted = made.binary ? withFittingFormats(source, made.messages) : source;
  return fitted === source ? made : runClang(fitted, standard, flags, files);
}

/**
 * Whether the errors come only of making `long` wider. With 32 bits the program might give wrong answers, so it is not run.
 * @param {Reading} reading
 * @param {Made} made
 */
async function failsForWidth(reading, { messages }) {
  if (!/long|__wide|__size64/i.test(messages) || textOf(reading) === reading.source) return false;
  const narrowLines = reading.source.split("\n").map((_, index) => index + 1);
  return (await build({ ...reading, narrowLines }, false)).binary !== null;
}

/**
 * If no reading compiles, the complaint is of what it lacks, or else they are those of the one with the fewest.
 * @param {string} source
 * @param {{ language: string, isRecorded: boolean }} options
 * @returns {Promise<Compiled>}
 */
async function compile(source, { language, isRecorded }) {
  const given = `${language} ${source}`;
  /** @type {Reading | null} */
  let reading = (known.given === given && known.reading) || firstReading(source, language);
  /** @type {Complaint[] | null} */
  let fewest = null;
  /** @type {Complaint | undefined} */
  let lack;
  while (reading) {
    const made = await build(reading, isRecorded);
    const { binary, complaints } = made;
    if (binary && !/\bmain\b/.test(withoutComments(source)))
      return { binary: null, complaints: [lackOf("main", "main")] };
    if (binary) {
      known = { given, reading };
      return { binary, complaints };
    }
    lack ??= lackBehind(source, made);
    /** @type {Reading | null} */
    const better = mended(reading, made);
    if (!better && (!fewest || complaints.length < fewest.length)) fewest = complaints;
    if (!better && (await failsForWidth(reading, made)))
      lack ??= lackOf("library", "long (64 bits)", complaints[0]?.line);
    reading = better ?? inNewerStandard(reading, made);
  }
  return { binary: null, complaints: lack ? [lack] : (fewest ?? []) };
}

serve({ load, compile });
