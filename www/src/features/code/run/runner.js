// Runs a program in the sandbox for its language. Sandboxes stay open between runs, and so do not load again.
import { LANGUAGES } from "../languages/index.js";
import { withPlainSpaces } from "../pasted.js";
import { DAMAGED, LACKS, LIMITS, RECORD_LENGTH } from "../sandbox/protocol.js";
import { argumentsFor, excusingArguments } from "./arguments.js";
import { forget, indexOf, obtain } from "./runtimes.js";
import { SILENCE } from "./sandbox.js";

/** @import { LanguageName, WorkerKind } from "../languages/index.js" */
/** @import { Compiled, Complaint, End, Run, RunRequest } from "../sandbox/protocol.js" */
/** @import { Sandbox } from "./sandbox.js" */
/** @typedef {{ language: LanguageName, source: string }} Source */
/** @typedef {Source & { given: string, words: string[], builds: Map<boolean, Compiled> }} Prepared built with steps and without */
/** @typedef {Run & { time: number }} TimedRun */
/** @typedef {{ name: "downloading", done: number, total: number } | { name: "starting" | "compiling" | "running" }} Stage */
/** @typedef {{ signal: AbortSignal, onStage: (stage: Stage) => void }} Task */

const PATIENCE = { loading: 180_000, compiling: 90_000 };
/** A worker that has a log to hand over, or stops itself, gets this much longer. */
const GRACE_MS = { recorded: 5000, plain: 1500 };
/** @type {End[]} */
const ENDS = ["finished", "crashed", "timed_out", "out_of_memory", "flooded", "cut", "not_compiled", "lacking"];

/** @type {(end: End, complaints?: Complaint[]) => Run} */
const runWithNothing = (end, complaints = []) => ({ end, complaints, output: "", errors: "", hasRead: null });

/**
 * A recorder stops just past its limits, so a log that is far past them is not its work.
 * @param {any} log
 */
function isSound(log) {
  const { records, texts } = Object(log);
  if (!(records instanceof Int32Array) || records.length > 2 * LIMITS.records * RECORD_LENGTH || !Array.isArray(texts))
    return false;
  const characters = texts.reduce((sum, text) => sum + (typeof text === "string" ? text.length + 1 : Infinity), 0);
  return characters <= 2 * LIMITS.characters;
}

/**
 * A program can reach whatever its sandbox says, so nothing of that is taken on trust.
 * @param {any} said
 * @returns {Run}
 */
function checked(said) {
  const { end, output, errors, complaints, hasRead, hasFilledStack, file, log } = Object(said);
  /** @type {(value: unknown, longest: number) => string} */
  const text = (value, longest) => (typeof value === "string" ? value.slice(0, longest) : "");
  const place = (/** @type {any} */ value) => (Number.isInteger(value) && value > 0 ? value : undefined);
  return {
    end: ENDS.includes(end) ? end : "crashed",
    output: text(output, LIMITS.output),
    errors: text(errors, 10_000),
    complaints: (Array.isArray(complaints) ? complaints.slice(0, 10) : [])
      .map(Object)
      .map(({ message, line, column, lacks }) => ({
        message: text(message, 1000),
        line: place(line),
        column: place(column),
        ...(LACKS.includes(lacks?.kind) && { lacks: { kind: lacks.kind, name: text(lacks.name, 100) } }),
      })),
    hasRead: typeof hasRead === "boolean" ? hasRead : null,
    hasFilledStack: hasFilledStack === true,
    file: text(file, 200) || null,
    log: isSound(log) ? { records: log.records, texts: log.texts } : undefined,
  };
}

/** @type {(runtime: string, task: Task) => ReturnType<typeof obtain>} */
const download = (runtime, { signal, onStage }) =>
  obtain(runtime, signal, (done, total) => onStage({ name: "downloading", done, total }));

/**
 * A library that cannot be had may not be used at all. If it is, the program is told that it is not here.
 * @type {(sandbox: Sandbox, kind: WorkerKind, source: string, task: Task) => Promise<void>}
 */
async function addLibraries(sandbox, { libraries = {} }, source, task) {
  for (const [name, sign] of Object.entries(libraries)) {
    const archive = sign.test(source) && !sandbox.libraries.has(name) && (await download(name, task).catch(() => null));
    if (!archive) continue;
    task.onStage({ name: "starting" });
    await sandbox.call("addLibrary", [archive], { signal: task.signal, patience: PATIENCE.loading });
    sandbox.libraries.add(name);
  }
}

export class Runner {
  /** @type {Map<WorkerKind, Sandbox>} */
  #runners = new Map();
  /** @type {Map<WorkerKind, Sandbox>} */
  #compilers = new Map();
  /** @type {Prepared | undefined} a test runs one program a thousand times */
  #last;
  #start;

  /** @param {(script: string) => Promise<Sandbox>} start */
  constructor(start) {
    this.#start = start;
  }

  /** For another program, whose runs this one's can neither meet nor hold up. The two may not compile at once. */
  another() {
    const other = new Runner(this.#start);
    other.#compilers = this.#compilers;
    return other;
  }

  /** @param {{ keepsCompilers: boolean }} how */
  close({ keepsCompilers }) {
    for (const sandbox of [...this.#runners.values(), ...(keepsCompilers ? [] : this.#compilers.values())])
      sandbox.close();
  }

  /**
   * The bytes that a first run in this language would download.
   * @param {LanguageName} language
   * @param {AbortSignal} signal
   */
  async downloadFor(language, signal) {
    const { compiler, runner } = LANGUAGES[language];
    const isOpen = (/** @type {WorkerKind} */ kind) => (this.#compilers.get(kind) ?? this.#runners.get(kind))?.isOpen;
    const unopened = [compiler, runner].find((kind) => kind?.runtime && !isOpen(kind));
    const index = unopened?.runtime && (await indexOf(unopened.runtime, signal));
    return index && !index.isKept ? index.bytes : 0;
  }

  /**
   * @param {Source} given
   * @param {RunRequest} request
   * @param {Task} task
   * @returns {Promise<TimedRun>}
   */
  async run(given, request, task) {
    const { compiler, runner, title } = LANGUAGES[given.language];
    if (!runner) throw new Error(`${title} does not run here.`);
    const prepared = this.#prepare(given);
    const { source, words } = prepared;
    const build = compiler && (await this.#compile(compiler, prepared, request.watched !== null, task));
    if (build && !build.binary) {
      const end = build.complaints[0]?.lacks ? "lacking" : "not_compiled";
      return { ...checked(runWithNothing(end, build.complaints)), time: 0 };
    }

    const program = build ? build.binary : source;
    // What one program has left behind must not meet the next.
    const last = this.#runners.get(runner);
    if (runner.servesOneProgram && last?.program !== program) last?.close();
    const sandbox = await this.#open(this.#runners, runner, task);
    const limits = { signal: task.signal, patience: PATIENCE.loading };
    if (sandbox.program !== program) {
      await addLibraries(sandbox, runner, source, task);
      await sandbox.call("take", [program], limits);
    }
    sandbox.program = program;

    task.onStage({ name: "running" });
    const began = performance.now();
    const patience =
      request.timeLimit + (request.watched ? GRACE_MS.recorded : runner.stopsItself ? GRACE_MS.plain : 0);
    const said = await sandbox.call("run", [request, request.words ?? words], { ...limits, patience });
    if (said?.isSpent) sandbox.close();
    const run = checked(said === SILENCE ? runWithNothing("timed_out") : said);
    return { ...excusingArguments(run, source), time: performance.now() - began };
  }

  /** @param {Source} program */
  #prepare({ language, source: given }) {
    if (this.#last?.given !== given || this.#last.language !== language) {
      const source = withPlainSpaces(given);
      this.#last = { language, given, source, words: argumentsFor(source), builds: new Map() };
    }
    return this.#last;
  }

  /**
   * @param {WorkerKind} kind
   * @param {Prepared} program
   * @param {boolean} isRecorded
   * @param {Task} task
   */
  async #compile(kind, { language, source, builds }, isRecorded, task) {
    const known = builds.get(isRecorded);
    if (known) return known;
    const compiler = await this.#open(this.#compilers, kind, task);
    task.onStage({ name: "compiling" });
    /** @type {Compiled | typeof SILENCE} */
    const build = await compiler.call("compile", [source, { language, isRecorded }], {
      signal: task.signal,
      patience: PATIENCE.compiling,
    });
    if (build === SILENCE) throw { code: "slow_compile" };
    builds.set(isRecorded, build);
    return build;
  }

  /**
   * @param {Map<WorkerKind, Sandbox>} sandboxes
   * @param {WorkerKind} kind
   * @param {Task} task
   */
  async #open(sandboxes, kind, { signal, onStage }) {
    const known = sandboxes.get(kind);
    if (known?.isOpen) return known;
    const { script, runtime } = kind;
    const archive = runtime && (await download(runtime, { signal, onStage }));
    const sandbox = await this.#start(script);
    try {
      if (runtime) onStage({ name: "starting" });
      const said = await sandbox.call("load", [archive], { signal, patience: PATIENCE.loading });
      if (said === SILENCE) throw { code: "not_started", details: { reason: "" } };
    } catch (problem) {
      sandbox.close();
      if (runtime && Object(problem).details?.reason?.includes(DAMAGED)) await forget(runtime);
      throw problem;
    }
    sandboxes.set(kind, sandbox);
    return sandbox;
  }
}
