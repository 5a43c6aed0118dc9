// Hands text and files to the visitor.

/**
 * Returns whether the browser allowed it.
 * @param {string} text
 */
export async function copy(text) {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return false;
  }
}

/** @type {(name: string, contents: Blob | string) => void} */
export function download(name, contents) {
  const blob = typeof contents === "string" ? new Blob([contents], { type: "text/plain" }) : contents;
  const href = URL.createObjectURL(blob);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
