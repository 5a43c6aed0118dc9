// The sandbox's worker for Python, which is Pyodide.
import { HOME, mount } from "../../sandbox/archive.js";
import { isStackFull, MOST_CALLS, runDeeplyIfNeeded } from "../../sandbox/depth.js";
import { DATA_FILE, OUTPUT_FILE, STANDARD_INPUT } from "../../sandbox/files.js";
import { LIMITS, lackOf } from "../../sandbox/protocol.js";
import { serve } from "../../sandbox/serve.js";
import { Streams } from "../../sandbox/streams.js";
import absent from "./absent.py?raw";
import arrays from "./arrays.py?raw";
import instrument from "./instrument.py?raw";
import reading from "./reading.py?raw";
import recorder from "./recorder.py?raw";
import runner from "./runner.py?raw";
import { Snapshot } from "./snapshot.js";
import values from "./values.py?raw";

/** @import { Archive } from "../../sandbox/archive.js" */
/** @import { Run, RunRequest } from "../../sandbox/protocol.js" */

const PACKAGE = "_curlmaze";
const RUNNER = `${PACKAGE}.runner`;
const [PAGE_BYTES, SIGINT] = [1 << 16, 2];
/** A step that is recorded can be slow, and then polls are few. */
const POLLS_PER_LOOK_AT_CLOCK = { plain: 64, recorded: 8 };
const MS_BETWEEN_INTERRUPTS = 10;
const patterns = { input: STANDARD_INPUT.source, output: OUTPUT_FILE.source, data: DATA_FILE.source };

/** @type {any} Pyodide is not installed where the types are checked. */
let pyodide;
/** @type {{ bare: Snapshot, warm?: Snapshot }} before any program, and with what the present one imports */
let snapshots;
let source = "";
let streams = new Streams();
let deadline = Infinity;
let isRecording = false;

/** Python polls for Ctrl-C. Stopping it so keeps the interpreter, which takes seconds to start. */
function interruptAtDeadline() {
  const buffer = [0];
  let polls = 0;
  pyodide.setInterruptBuffer(buffer);
  // A getter for the buffer's item would be plainer, and would take a quarter of a program's time.
  Object.defineProperty(pyodide._module, "Py_EmscriptenSignalBuffer", {
    get() {
      if (buffer[0]) return buffer;
      if (++polls % POLLS_PER_LOOK_AT_CLOCK[isRecording ? "recorded" : "plain"] || performance.now() < deadline)
        return null;
      // The program may catch the interrupt, and go on, or end as if all were well.
      deadline = performance.now() + MS_BETWEEN_INTERRUPTS;
      streams.end(isRecording ? "cut" : "timed_out");
      buffer[0] = SIGINT;
      return buffer;
    },
  });
}

/** A refusal to grow reaches the program as a `MemoryError`. */
function limitMemory() {
  const { grow } = WebAssembly.Memory.prototype;
  WebAssembly.Memory.prototype.grow = function (pages) {
    if (this.buffer.byteLength + pages * PAGE_BYTES > LIMITS.memory) throw new RangeError("out of memory");
    return grow.call(this, pages);
  };
}

/** Every way to read the input comes through here. */
function noteReads() {
  const { read } = pyodide.FS;
  pyodide.FS.read = (/** @type {{ path: string }} */ stream, /** @type {unknown[]} */ ...rest) => {
    const length = read(stream, ...rest);
    if (STANDARD_INPUT.test(stream.path) && !streams.ending) {
      streams.noteRead(length === 0);
      if (streams.ending) deadline = 0;
    }
    return length;
  };
}

/** @param {"write" | "writeError"} method */
const sink = (method) => ({
  /** @param {Uint8Array} bytes */
  write(bytes) {
    if (streams.ending) deadline = 0;
    else streams[method](bytes);
    return bytes.length;
  },
});

/** @param {Archive} archive */
async function load(archive) {
  const files = await mount(archive);
  const { loadPyodide } = await files.import("pyodide.mjs");
  limitMemory();
  // Or else Pyodide would free objects in memory that a snapshot has since written over.
  FinalizationRegistry.prototype.register = () => {};
  pyodide = await loadPyodide({
    indexURL: HOME,
    packageBaseUrl: HOME,
    createPyodideModule: (await files.import("pyodide.asm.mjs")).default,
    lockFileContents: files.text("pyodide-lock.json"),
    jsglobals: {},
  });
  files.close();
  pyodide.setStdout(sink("write"));
  pyodide.setStderr(sink("writeError"));
  interruptAtDeadline();
  noteReads();
  pyodide.FS.mkdir(PACKAGE);
  for (const [name, text] of Object.entries({ absent, arrays, instrument, reading, recorder, runner, values })) {
    pyodide.FS.writeFile(`${PACKAGE}/${name}.py`, text);
  }
  pyodide.pyimport(RUNNER);
  snapshots = { bare: new Snapshot(pyodide) };
}

/** @param {Archive} archive that holds NumPy's wheel */
async function addLibrary(archive) {
  const files = await mount(archive);
  snapshots.bare.restore();
  await pyodide.loadPackage(HOME + Object.keys(archive.sizes)[0], { messageCallback() {} });
  files.close();
  pyodide.pyimport(`${PACKAGE}.arrays`);
  snapshots = { bare: new Snapshot(pyodide) };
}

/** @param {string} text */
function take(text) {
  source = text;
  snapshots.bare.restore();
  pyodide.pyimport(RUNNER).warm_up(source);
  snapshots.warm = new Snapshot(pyodide);
}

/**
 * @param {RunRequest} request
 * @param {string[]} args
 * @returns {Run}
 */
function runOnce({ input, timeLimit, watched }, args) {
  snapshots.warm?.restore();
  streams = new Streams();
  deadline = performance.now() + timeLimit;
  isRecording = watched !== null;
  try {
    const options = JSON.stringify({ watched, limits: LIMITS, args, patterns, mostCalls: MOST_CALLS });
    const result = pyodide.pyimport(RUNNER).run(source, input, options, () => streams.hasRead);
    deadline = Infinity;
    const { end, complaints, file, log } = result.toJs({ dict_converter: Object.fromEntries });
    const { lacks, line } = complaints[0] ?? {};
    streams.end(end, lacks ? [lackOf(lacks.kind, lacks.name, line)] : complaints);
    streams.file = file;
    // Its memory never shrinks.
    return { ...streams.toRun(), log, isSpent: end === "out_of_memory" };
  } catch (error) {
    deadline = Infinity;
    // The browser's own stack has overflowed, or the program has broken the interpreter in some other way.
    const message = isStackFull(error) ? "RecursionError: the stack is full" : String(error).trim();
    if (message.includes("MemoryError")) streams.end("out_of_memory");
    streams.crash({ message: message.split("\n").at(-1) ?? "" }, error);
    return { ...streams.toRun(), isSpent: true };
  }
}

/**
 * Python keeps its own calls on the heap. Only those that pass through C, as in `any(…)`, take the browser's stack.
 * @type {(request: RunRequest, args: string[]) => Promise<Run>}
 */
const run = (request, args) => runDeeplyIfNeeded(request, () => runOnce(request, args), false);

serve({ load, addLibrary, take, run });
