// The package's entry in Node, where `fetch` cannot read a file. It is ready on import.
import { readFileSync } from "node:fs";
import { initSync } from "../../www/pkg/curlmaze.js";

initSync({ module: readFileSync(new URL("../../www/pkg/curlmaze_bg.wasm", import.meta.url)) });

export * from "../../www/pkg/curlmaze.js";
export { default } from "../../www/pkg/curlmaze.js";
