// Installs Python and Clang, and packs each into www/runtimes/ for the page's Code mode.
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { install, ROOT, say } from "./shell.js";

/** @typedef {{ package: string, folder: string, files: string[], notice: string, licences: string[] }} Runtime */

const HOME = join(ROOT, "scripts", "runtimes");
/** Some static hosts refuse a file over 25 MiB. */
const PART_BYTES = 16 << 20;

/** @type {Record<string, Runtime>} */
const RUNTIMES = {
  python: {
    package: "pyodide",
    folder: ".",
    files: ["pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "pyodide-lock.json", "python_stdlib.zip"],
    notice: "Pyodide, unchanged, with CPython. Its source is at https://github.com/pyodide/pyodide.",
    licences: ["MPL-2.0", "Python"],
  },
  clang: {
    package: "@yowasp/clang",
    folder: "gen",
    files: ["bundle.js", "llvm-resources.tar", ...["", 2, 3, 4].map((number) => `llvm.core${number}.wasm`)],
    notice:
      "YoWASP's build of Clang and LLD, unchanged, with libc++ and wasi-libc. Its source, with the notices of the " +
      "C library's parts, is at https://github.com/YoWASP/clang.",
    licences: ["Apache-2.0-with-LLVM-exception"],
  },
};

/** @param {string[]} path */
const readJson = (...path) => JSON.parse(readFileSync(join(...path), "utf8"));

/** @param {Runtime} runtime */
const versionOf = (runtime) => String(readJson(HOME, "package.json").dependencies[runtime.package]);

/** Each runtime's folder in www/runtimes/. It has the version in its name, so a browser can keep it for good. */
export const runtimeFolders = () =>
  Object.fromEntries(Object.entries(RUNTIMES).map(([name, runtime]) => [name, `${name}-${versionOf(runtime)}`]));

/**
 * The files go gzipped, since some hosts do not compress wasm. They are not named `.gz`, or a host might unpack them.
 * @param {Runtime} runtime
 * @param {string} target
 */
function pack(runtime, target) {
  const source = join(HOME, "node_modules", runtime.package);
  if (!existsSync(join(source, "package.json")) || readJson(source, "package.json").version !== versionOf(runtime)) {
    install("Python and Clang for the page", "npm", "ci", "--ignore-scripts", "--prefix", HOME);
  }
  say(`Packing ${runtime.package}`);
  const contents = runtime.files.map((name) => readFileSync(join(source, runtime.folder, name)));
  const packed = gzipSync(Buffer.concat(contents));
  const parts = Array.from({ length: Math.ceil(packed.length / PART_BYTES) }, (_, index) => `part-${index + 1}.bin`);
  mkdirSync(target, { recursive: true });
  parts.forEach((name, index) => {
    writeFileSync(join(target, name), packed.subarray(index * PART_BYTES, (index + 1) * PART_BYTES));
  });
  const licences = runtime.licences.map((name) => readFileSync(join(HOME, "licences", `${name}.txt`), "utf8"));
  writeFileSync(join(target, "licence.txt"), [runtime.notice, ...licences].join("\n\n"));
  // Written last, so that a folder with an index is whole.
  const sizes = Object.fromEntries(runtime.files.map((name, index) => [name, contents[index]?.length]));
  writeFileSync(join(target, "index.json"), JSON.stringify({ bytes: packed.length, parts, sizes }));
}

/** @param {string} site */
export function buildRuntimes(site) {
  const [root, folders] = [join(site, "runtimes"), runtimeFolders()];
  mkdirSync(root, { recursive: true });
  for (const name of readdirSync(root)) {
    if (!Object.values(folders).includes(name)) rmSync(join(root, name), { recursive: true });
  }
  for (const [name, runtime] of Object.entries(RUNTIMES)) {
    const target = join(root, folders[name] ?? name);
    if (!existsSync(join(target, "index.json"))) pack(runtime, target);
  }
}
