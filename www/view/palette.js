// The colours of a board. The canvas and exported pictures share them.

const LIGHT = {
  ice: "#eef6fb",
  iceLine: "#d3e3ee",
  rim: "#9db8cb",
  block: "#47617a",
  blockTop: "#6a86a0",
  crack: "#f4fafe",
  granite: "#8d97a1",
  graniteLight: "#d5dbe0",
  handle: "#d9342b",
  ringOuter: "#2a72c9",
  ringInner: "#d9342b",
  paper: "#ffffff",
  floor: "#fcfbf7",
  floorLine: "#e7e4da",
  wall: "#2b3643",
  route: "#1b63c5",
  routeFill: "#d6e6fb",
  done: "#f3e3d3",
  doneMark: "#b0713a",
  frontier: "#ffdf80",
  good: "#15794a",
  bad: "#c42b22",
  focus: "#b85c00",
  ink: "#1b2733",
  muted: "#566676",
};

/** @typedef {typeof LIGHT} Palette */

/** @type {Palette} */
const DARK = {
  ...LIGHT,
  ice: "#1d3040",
  iceLine: "#294155",
  rim: "#4a6a84",
  block: "#7f9db8",
  blockTop: "#aac3d8",
  crack: "#14202b",
  handle: "#f2554a",
  ringOuter: "#4b97ee",
  ringInner: "#f2554a",
  paper: "#f2f6fa",
  floor: "#161e27",
  floorLine: "#222d39",
  wall: "#7f91a5",
  route: "#74b3ff",
  routeFill: "#1c3b60",
  done: "#3a2f27",
  doneMark: "#d09a66",
  frontier: "#6e5712",
  good: "#4ccb8b",
  bad: "#ff7d73",
  focus: "#ffb84d",
  ink: "#e8eef4",
  muted: "#9babbb",
};

export const PALETTES = { light: LIGHT, dark: DARK };
