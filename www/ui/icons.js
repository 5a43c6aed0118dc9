// Line icons on a grid of 24.

const PATHS = {
  block: "M5 5h14v14H5zM5 12h14M12 5v7M9 12v7M15 12v7",
  erase: "M8 19l-4-4L14 5l6 6-8 8zM9 10l6 6M12 19h8",
  start: "M12 3a9 9 0 100 18 9 9 0 000-18zM10 8.5v7l5.5-3.5z",
  goal: "M12 3a9 9 0 100 18 9 9 0 000-18zM12 7.5a4.5 4.5 0 100 9 4.5 4.5 0 000-9zM12 12h.01",
  pan: "M12 3v18M3 12h18M9 6l3-3 3 3M9 18l3 3 3-3M6 9l-3 3 3 3M18 9l3 3-3 3",
  undo: "M8 5L4 9l4 4M4 9h10a5 5 0 010 10H9",
  redo: "M16 5l4 4-4 4M20 9H10a5 5 0 000 10h5",
  clear: "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13",
  restart: "M4 4v5h5M4.5 9A8 8 0 114 13",
  hint: "M9 18h6M10 21h4M9 15c0-2-3-3-3-6a6 6 0 0112 0c0 3-3 4-3 6z",
  first: "M6 5v14M19 5l-9 7 9 7z",
  last: "M18 5v14M5 5l9 7-9 7z",
  play: "M7 4l13 8-13 8z",
  pause: "M8 5v14M16 5v14",
  U: "M5 15l7-7 7 7",
  D: "M5 9l7 7 7-7",
  L: "M15 5l-7 7 7 7",
  R: "M9 5l7 7-7 7",
  plus: "M12 5v14M5 12h14",
  minus: "M5 12h14",
  fit: "M4 9V4h5M20 9V4h-5M4 15v5h5M20 15v5h-5",
  share: "M10 14a4 4 0 006 0l3-3a4 4 0 00-6-6l-1 1M14 10a4 4 0 00-6 0l-3 3a4 4 0 006 6l1-1",
  more: "M4 7h16M4 12h16M4 17h16",
  close: "M6 6l12 12M18 6L6 18",
};

/** @typedef {keyof typeof PATHS} Icon */

/** @param {Icon} name */
export function icon(name) {
  const namespace = "http://www.w3.org/2000/svg";
  const svg = document.createElementNS(namespace, "svg");
  svg.setAttribute("viewBox", "0 0 24 24");
  svg.setAttribute("aria-hidden", "true");
  svg.appendChild(document.createElementNS(namespace, "path")).setAttribute("d", PATHS[name]);
  return svg;
}
