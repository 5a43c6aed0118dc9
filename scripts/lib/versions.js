// The versions that the scripts need. They are checked before anything is installed.

export const TARGET = "wasm32-unknown-unknown";
export const WASM_PACK = "0.15.1";
/** The crate itself builds with 1.88, but compiling wasm-pack takes this. */
export const RUST = "1.91";

/** @type {(version: string, least: string) => boolean} */
function isAtLeast(version, least) {
  const [[major = 0, minor = 0], [leastMajor = 0, leastMinor = 0]] = /** @type {[number[], number[]]} */ (
    [version, least].map((text) => text.split(".").map(Number))
  );
  return major > leastMajor || (major === leastMajor && minor >= leastMinor);
}

/**
 * What is wrong with these versions and how to mend it, or null.
 * @param {{ node: string, rustc: string | null }} found `rustc` is what `rustc --version` prints
 */
export function versionFault({ node, rustc }) {
  // These are the releases that can `require` an ES module, which Vite and the package both rely on.
  if (!isAtLeast(node, node.startsWith("20.") ? "20.19" : "22.12")) {
    return `This is Node ${node}. curlmaze needs Node 20.19, or 22.12 or later, from https://nodejs.org.`;
  }
  const rust = rustc?.match(/\d+\.\d+\.\d+/)?.[0];
  if (!rust) return `Rust is missing. Install ${RUST} or later from https://rustup.rs, and try again.`;
  if (!isAtLeast(rust, RUST)) {
    return `This is Rust ${rust}. curlmaze needs ${RUST} or later, for wasm-pack. This command updates it:\n\n  rustup update stable\n`;
  }
  return null;
}
