// The Rust core as the page uses it: quick calls on this thread, and workers for long ones.
import init from "../pkg/curlmaze.js";
import { WorkerClient } from "./client.js";
import { rules } from "./rules.js";

/** @import { WorkerLike } from "./client.js" */
/** @typedef {ReturnType<typeof createEngine>} Engine */

/**
 * Each kind of work has a worker of its own, started when it is first needed, so that none waits
 * for another.
 * @param {() => WorkerLike} startWorker
 */
export function createEngine(startWorker) {
  return {
    rules,
    /** The answer for the board on show. */
    solver: new WorkerClient(startWorker),
    /** Traces and hints. */
    tutor: new WorkerClient(startWorker),
    /** Imports, exports, checks and new puzzles. */
    clerk: new WorkerClient(startWorker),
    /** The links of large boards, which saving needs. */
    scribe: new WorkerClient(startWorker),
  };
}

/**
 * Fetches and compiles the module once, for this thread and every worker.
 * @param {{ wasm: URL, worker: URL }} addresses
 */
export async function loadEngine({ wasm, worker }) {
  // Compiling from bytes also works on hosts that serve the file under the wrong type.
  const response = await fetch(wasm);
  if (!response.ok) throw new Error(`${wasm} answered ${response.status}`);
  const module = await WebAssembly.compile(await response.arrayBuffer());
  await init({ module_or_path: module });
  return createEngine(() => {
    const started = new Worker(worker, { type: "module" });
    started.postMessage({ module });
    return started;
  });
}
