// Text and files that are pasted or dropped anywhere on the page.

/** @param {(source: string | File) => void} receive */
export function listenToTransfers(receive) {
  /** @type {(event: Event, data: DataTransfer | null) => void} */
  function take(event, data) {
    // A spreadsheet offers both text and a picture of its cells, and the text is the exact one.
    const text = data?.getData("text/plain");
    const file = data?.files[0];
    const source = event.type === "drop" ? (file ?? text) : text?.trim() ? text : file;
    const isForField =
      typeof source === "string" && event.target instanceof Element && event.target.closest("input, textarea");
    if (!source || isForField) return;
    event.preventDefault();
    receive(source);
  }
  document.addEventListener("paste", (event) => take(event, event.clipboardData));
  document.addEventListener("dragover", (event) => event.preventDefault());
  document.addEventListener("drop", (event) => take(event, event.dataTransfer));
}
