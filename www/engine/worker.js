// Runs one task at a time for engine/client.js.
import init from "../pkg/curlmaze.js";
import { tasks } from "./tasks.js";

const SLICE_MS = 20;

const ready = init();
let cancelled = 0;

/** Returns to the event loop, which is the only way for a worker to hear a message. */
function breathe() {
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve) => {
    port1.onmessage = () => resolve(port1.close());
    port2.postMessage(null);
  });
}

/**
 * @param {number} id
 * @param {Generator<unknown, unknown>} slices
 */
async function runSlices(id, slices) {
  let began = performance.now();
  for (;;) {
    const { done, value } = cancelled === id ? slices.return(undefined) : slices.next();
    if (done) return value;
    if (performance.now() - began > SLICE_MS) {
      postMessage({ progress: value });
      await breathe();
      began = performance.now();
    }
  }
}

/**
 * The buffers of a result's large arrays, so that they are moved and not copied.
 * @param {unknown} value
 * @returns {ArrayBuffer[]}
 */
function buffersOf(value, depth = 2) {
  if (ArrayBuffer.isView(value)) return value.buffer instanceof ArrayBuffer ? [value.buffer] : [];
  if (depth === 0 || typeof value !== "object" || !value) return [];
  return Object.values(value).flatMap((part) => buffersOf(part, depth - 1));
}

/** @param {MessageEvent<{ id: number, name?: keyof typeof tasks, args: unknown[] }>} message */
self.onmessage = async ({ data: { id, name, args } }) => {
  if (!name) {
    cancelled = id;
    return;
  }
  try {
    await ready;
    const started = Reflect.apply(tasks[name], null, args);
    const result = await (started?.next ? runSlices(id, started) : started);
    postMessage({ result }, { transfer: buffersOf(result) });
  } catch (thrown) {
    const { code, details, cell, line, column } = /** @type {import("../pkg/curlmaze.js").CurlmazeError} */ (thrown);
    // An error without a code is a trap or a failed load, after which the module cannot be trusted.
    postMessage(typeof code === "string" ? { error: { code, details, cell, line, column } } : { died: String(thrown) });
  }
};
