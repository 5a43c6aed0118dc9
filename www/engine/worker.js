// A worker's entry. Its first message is the compiled module, and the rest are for the runner.
import { initSync } from "../pkg/curlmaze.js";
import { taskRunner } from "./runner.js";

/** @param {MessageEvent<{ module: WebAssembly.Module }>} first */
self.onmessage = ({ data: { module } }) => {
  initSync({ module });
  const run = taskRunner((message, transfer) => postMessage(message, { transfer }));
  self.onmessage = ({ data }) => run(data);
  postMessage({ loaded: true });
};
