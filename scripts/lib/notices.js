// The licence notices of what the site ships.
import { readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { filesIn } from "./files.js";
import { ask, ROOT } from "./shell.js";
import { TARGET } from "./versions.js";

/**
 * A notice that no package brings with it.
 * @param {string} name
 */
export const storedNotice = (name) => readFileSync(join(ROOT, "scripts", "licences", `${name}.txt`), "utf8");

/**
 * Each text comes once, under the names of all that it covers.
 * @param {{ name: string, folder: string }[]} libraries
 */
export function noticesOf(libraries) {
  /** @type {Map<string, string[]>} */
  const covered = new Map();
  for (const { name, folder } of libraries) {
    const entries = readdirSync(folder).filter((entry) => /^(licen[sc]e|copying)/i.test(entry));
    const files = entries.flatMap((entry) => filesIn(join(folder, entry)));
    if (files.length === 0) throw new Error(`${name} comes without a licence file.`);
    for (const text of files.map((file) => readFileSync(file, "utf8").trim())) {
      covered.set(text, [...(covered.get(text) ?? []), name]);
    }
  }
  return [...covered].map(([text, names]) => `== ${names.join(", ")} ==\n\n${text}`).join("\n\n");
}

/** For the crates that are compiled into the whole module, and the standard library. */
export function rustNotices() {
  const features = ["--no-default-features", "--features", "js"];
  const tree = ask("cargo", "tree", ...features, "--target", TARGET, "--edges=normal,no-proc-macro", "--prefix=none");
  const metadata = ask("cargo", "metadata", ...features, "--filter-platform", TARGET, "--format-version=1");
  if (!tree || !metadata) throw new Error("cargo could not list the crates.");
  /** @type {{ name: string, version: string, manifest_path: string }[]} */
  const packages = JSON.parse(metadata).packages;
  const crates = packages
    .filter(({ name, version }) => `\n${tree}`.includes(`\n${name} v${version}`))
    .map(({ name, manifest_path }) => ({ name, folder: dirname(manifest_path) }));
  return `${noticesOf(crates)}\n\n== Rust's standard library ==\n\n${storedNotice("Rust")}`;
}
