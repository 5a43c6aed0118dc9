// What a mode shows of one document. A shell puts each part in its place, and never asks which mode it has.
//
// A view is made again whenever something that it has read changes. What changes with every step is a function, so
// that only the part which calls it is drawn again.
import type { ComponentChildren as Children } from "preact";
import type { Puzzle } from "../../../pkg/curlmaze.js";
import type { LegendEntry } from "../algorithms/index.js";
import type { Gesture, Press } from "../input/gestures.js";
import type { Keys } from "../input/keys.js";
import type { Remover } from "../state/removers.js";
import type { ShownTree } from "../tree/layout.js";
import type { Scene } from "../view/scene.js";
import type { Result } from "./status.jsx";

export type Panel = "details" | "tree" | "settings";
/** The panel comes into view when it is about something new. */
export type News = { about: object; panel: Panel };
export type SideName = [name: string, counts: string];

export interface ModeView extends BoardView, CaptionView, PanelsView, PictureView {}

interface BoardView {
  /** One, or one for each of `sides`. `isStill` leaves out the motion within a step. */
  scenes: (isStill: boolean) => Scene[];
  /** For two boards side by side. */
  sides?: (() => SideName)[];
  /** What a screen reader says of the board. */
  boardLabel?: string;
  hidesRulers?: boolean;
  /** Whether the view stays where it is until the timeline has left 0. */
  restsAtStart?: boolean;
  /** Without it, a pointer pans. */
  gesture?: (press: Press) => Gesture;
  /** Whether the pointer shows a hand. */
  isPanning?: boolean;
  keys?: () => Keys;
  /** Unless it `isAlwaysOn`, the cell cursor comes only when the keyboard has brought the focus to the board. */
  cursor?: { keys: (side: number) => Keys; isAlwaysOn?: boolean };
}

interface CaptionView {
  /** For a board that has no name. */
  title?: string;
  /** Without a sentence here, the caption tells the puzzle's rule. */
  about?: () => string | undefined;
  badges?: Children;
  links?: Children;
  zoomTool?: Children;
}

interface PanelsView {
  result: () => Result;
  /** Whether it is a text to read, which takes the caption's room in a small window. */
  isResultLong?: boolean;
  /** Beside the result. */
  offer?: Children;
  /** Whether that stands beside the headline alone. */
  isOfferSmall?: boolean;
  tools?: Children;
  /** Always in view. */
  actions?: Children;
  /** In place of the playback bar. Such a mode has no zoom buttons. */
  bar?: Children;
  settings?: Children;
  details?: Children;
  tree?: Children;
  /** Over the board, and under it. */
  overlay?: Children;
  narration?: Children;
  /** What its settings are called, if they are what one opens the mode for. That panel is then open at first. */
  ownPanel?: "source";
  news?: () => News | null;
  /** Whether a newcomer is shown the ways in. */
  hasDoors?: boolean;
  /** For a game that has been sent. Until it is left, the page shows neither the other modes nor the panels' tabs. */
  game?: { fragment: string; leave: () => void };
  /** Whether choosing the other puzzle stays in this mode. */
  outlastsKind?: boolean;
}

/** One step of a search, for a picture. */
export interface Still {
  step: number;
  scenes: Scene[];
  names: SideName[];
  sentence: string;
}

/** Boards to print. */
export interface Handout {
  title: string;
  puzzles: Puzzle[];
}

interface PictureView {
  legend?: () => LegendEntry[];
  /** The trees, once `follow` has grown them. */
  grove?: { trees: () => ShownTree[] | undefined; isShown: () => boolean; follow?: () => Remover };
  /** For a mode whose steps can be filmed. There is no still until they have been recorded. */
  reel?: {
    legend: () => LegendEntry[];
    now: () => Still | null;
    at: (step: number, signal: AbortSignal) => Promise<Still>;
  };
  /** What is printed in place of the board. */
  handout?: () => Handout;
}
