// Bundles the page's modules and styles into app/, so that a first visit takes few round trips.
import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { filesIn } from "./files.js";
import { ROOT } from "./shell.js";

/** The libraries whose code or font is in the bundle. */
const BUNDLED = ["preact", "@preact/signals", "@preact/signals-core", "@fontsource-variable/inter"];

/** @type {import("esbuild").BuildOptions} */
export const BUNDLE_OPTIONS = {
  bundle: true,
  minify: true,
  format: "esm",
  target: ["chrome109", "firefox115", "safari16.4"],
  jsx: "automatic",
  jsxImportSource: "preact",
  charset: "utf8",
  nodePaths: [join(ROOT, "node_modules")],
  loader: { ".woff2": "file" },
  assetNames: "[name]",
  logLevel: "silent",
};

const licences = () =>
  BUNDLED.map((name) => `${name}\n\n${readFileSync(join(ROOT, "node_modules", name, "LICENSE"), "utf8")}`).join("\n\n");

/** @param {string} site */
export async function bundle(site) {
  // Imported only now, because the set-up has to install it first.
  const { build } = await import("esbuild");
  const outdir = join(site, "app");
  const options = { ...BUNDLE_OPTIONS, absWorkingDir: site, outdir, sourcemap: true, write: false };
  // The worker is built apart. A chunk shared with the page would cost both of them a round trip.
  const results = await Promise.all([
    build({ ...options, entryPoints: { main: "main.js", style: "style/index.css" }, splitting: true }),
    build({ ...options, entryPoints: { worker: "engine/worker.js" } }),
    build({ ...options, entryPoints: { boot: "host/boot.js" }, format: "iife", target: "es2015" }),
  ]);
  const made = new Map(
    results.flatMap(({ outputFiles = [] }) => outputFiles.map((file) => [file.path, file.contents])),
  );
  made.set(join(outdir, "licences.txt"), Buffer.from(licences()));

  // Only what has changed is written, since a server may be reading the rest.
  mkdirSync(outdir, { recursive: true });
  for (const path of filesIn(outdir)) if (!made.has(path)) rmSync(path);
  for (const [path, contents] of made) {
    if (!existsSync(path) || !readFileSync(path).equals(contents)) writeFileSync(path, contents);
  }
}
