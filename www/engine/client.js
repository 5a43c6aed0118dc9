// Runs tasks in a worker, one at a time, and replaces a worker that dies or will not stop.

/** @import { tasks } from "./tasks.js" */
/** @typedef {typeof tasks} Tasks */
/**
 * @template T
 * @typedef {T extends Generator<unknown, infer R> ? R : Awaited<T>} Result
 */
/**
 * @template T
 * @typedef {T extends Generator<infer P, unknown> ? P : never} Progress
 */
/**
 * @typedef {object} Job
 * @property {number} id
 * @property {string} name
 * @property {unknown[]} args
 * @property {(value: never) => void} resolve
 * @property {(reason: unknown) => void} reject
 * @property {(progress: never) => void} [onProgress]
 * @property {boolean} [wasRetried]
 */

/** A task that has not answered a cancel by now is stopped with its worker. */
const CANCEL_GRACE_MS = 60;

export class Engine {
  /** @type {Worker | null} */
  #worker = null;
  /**
   * The first is running.
   * @type {Job[]}
   */
  #jobs = [];
  #lastId = 0;
  #grace = 0;
  /** Counts the workers started, so that a caller can tell that what it left in one is gone. */
  generation = 0;

  /**
   * The promise of a cancelled call never settles, so a stale answer cannot be used by mistake.
   * @template {keyof Tasks} K
   * @param {K} name
   * @param {Parameters<Tasks[K]>} args
   * @param {{ signal?: AbortSignal, onProgress?: (progress: Progress<ReturnType<Tasks[K]>>) => void }} [options]
   * @returns {Promise<Result<ReturnType<Tasks[K]>>>}
   */
  call(name, args, { signal, onProgress } = {}) {
    return new Promise((resolve, reject) => {
      if (signal?.aborted) return;
      /** @type {Job} */
      const job = { id: ++this.#lastId, name, args, resolve, reject, onProgress };
      signal?.addEventListener("abort", () => this.#cancel(job.id));
      if (this.#jobs.push(job) === 1) this.#begin();
    });
  }

  #begin() {
    const job = this.#jobs[0];
    if (!job) return;
    this.#worker ??= this.#startWorker();
    this.#worker.postMessage({ id: job.id, name: job.name, args: job.args });
  }

  #startWorker() {
    const worker = new Worker(new URL("./worker.js", import.meta.url), { type: "module" });
    worker.onerror = () => this.#recover();
    worker.onmessage = ({ data }) => {
      if ("died" in data) this.#recover();
      else if ("progress" in data) this.#jobs[0]?.onProgress?.(/** @type {never} */ (data.progress));
      else if ("error" in data) this.#finish()?.reject(data.error);
      else this.#finish()?.resolve(/** @type {never} */ (data.result));
    };
    return worker;
  }

  #finish() {
    clearTimeout(this.#grace);
    const job = this.#jobs.shift();
    this.#begin();
    return job;
  }

  #dropWorker() {
    if (this.#worker) Object.assign(this.#worker, { onmessage: null, onerror: null }).terminate();
    this.#worker = null;
    this.generation++;
  }

  /** Gives the running job one more try in a new worker. */
  #recover() {
    this.#dropWorker();
    const job = this.#jobs[0];
    if (job?.wasRetried) {
      this.#finish()?.reject({ code: "engine_failed" });
    } else if (job) {
      job.wasRetried = true;
      this.#begin();
    }
  }

  /** @param {number} id */
  #cancel(id) {
    const index = this.#jobs.findIndex((job) => job.id === id);
    if (index > 0) this.#jobs.splice(index, 1);
    const job = this.#jobs[0];
    if (index !== 0 || !job) return;
    Object.assign(job, { resolve() {}, reject() {}, onProgress() {}, wasRetried: true });
    this.#worker?.postMessage({ id });
    this.#grace = window.setTimeout(() => {
      this.#dropWorker();
      this.#finish();
    }, CANCEL_GRACE_MS);
  }
}
