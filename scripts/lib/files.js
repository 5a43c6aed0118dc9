// Lists and hashes files for the build.
import { createHash } from "node:crypto";
import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "./shell.js";

export const SITE = join(ROOT, "www");

/**
 * @param {string} path
 * @returns {string[]}
 */
export function filesIn(path) {
  if (!statSync(path).isDirectory()) return [path];
  const names = readdirSync(path).filter((name) => !name.startsWith("."));
  return names.sort().flatMap((name) => filesIn(join(path, name)));
}

/** @param {string[]} files */
export function digest(files) {
  return files.reduce((hash, file) => hash.update(readFileSync(file)), createHash("sha256")).digest("base64");
}
