/** Counted from 0; row 0 is the top. */
export type Cell = { row: number; col: number };
export type Direction = "U" | "D" | "L" | "R";
export type Kind = "curling" | "maze";

/** `cells` holds row after row: 0 open, 1 blocked. */
export type FlatBoard = { width: number; height: number; cells: Uint8Array; start: Cell; goal: Cell };
/** A flat board that may be half drawn. */
export type DraftBoard = { width: number; height: number; cells: Uint8Array; start: Cell | null; goal: Cell | null };
/** Flat, or rows of 0 open, 1 blocked, 2 start and 3 goal. A solver refuses one that lacks an end. */
export type Board = DraftBoard | readonly (readonly number[])[];
export type Puzzle = { kind: Kind; board: DraftBoard; settings?: LinkSettings };
/** Letters in an array, or text such as "DLUR" or "down, left". */
export type Moves = readonly Direction[] | string;

export type CurlingAlgorithm = "pruning" | "exhaustive";
export type MazeAlgorithm = "backtrack" | "bfs" | "astar" | "shortest";
export type SearchLimits = {
  /** 10 unless given; null for no limit. */
  maxThrows?: number | null;
  /** 10 million unless given. */
  maxNodes?: number;
};
export type CurlingOptions = SearchLimits & { algorithm?: CurlingAlgorithm };
export type CurlingResult = {
  /** Proved fewest, proved none within `maxThrows`, or out of nodes. */
  status: "solved" | "unsolvable" | "stopped";
  /** When stopped, the best route found, if any. */
  moves: Direction[];
  throws: { from: Cell; to: Cell; broke: Cell | null }[];
  /** No route is shorter than this. */
  lowerBound: number;
  nodes: number;
};

export type MazeOptions = {
  /** "backtrack" unless given. */
  algorithm?: MazeAlgorithm;
  /** The four directions in the order tried; "DRUL" unless given. */
  order?: string;
  start?: Cell;
  goal?: Cell;
};
export type MazeResult = {
  status: "solved" | "unsolvable";
  moves: Direction[];
  /** From "backtrack" only: 0 never entered, 1 wall, 2 on the route, 3 given up. */
  marks: Uint8Array | null;
  visited: number;
};
export type PackedMazeResult = {
  status: "solved" | "unsolvable" | "stopped";
  /** A letter for each move. */
  moves: string;
  /** The index of each cell on the route, the start first. */
  route: Uint32Array;
  marks: Uint8Array | null;
  visited: number;
};

export type Motion = {
  direction: Direction;
  from: Cell;
  to: Cell;
  broke: Cell | null;
  outcome: "moved" | "goal" | "blocked" | "off_board";
};
export type Hint =
  | { status: "move"; direction: Direction; remaining: number }
  /** `since` is the move that gave the win away, from 1; 0 if there never was one. */
  | { status: "lost"; since: number }
  | { status: "won" }
  | { status: "unknown" };
export type Analysis = {
  /** The fewest throws, whatever the limit. */
  par: number | null;
  /** Counted up to 1000. */
  bestRoutes: number;
  capped: boolean;
  obstacle: "cannot_move" | "nothing_lines_up" | "runs_out" | "over_limit" | null;
};

export type CurlingRecipe = { width: number; height: number; throws: number; unique?: boolean; seed: number };
export type MazeMethod = "backtracker" | "wilson" | "division" | "scatter";
export type MazeRecipe = {
  width: number;
  height: number;
  method?: MazeMethod;
  /** The share of inner walls to knock through, from 0 to 1. */
  loops?: number;
  seed: number;
};

export type Format = "judge" | "chars" | "array" | "json" | "link";
export type ReadOptions = {
  kind?: Kind;
  /** What 1 means in a grid of digits. */
  ones?: "wall" | "open";
  /** Whether 2 and 3 are a search's marks, and not a start and a goal. */
  marks?: boolean;
};
/** Red, green, blue and alpha for each pixel, row after row. */
export type Picture = { width: number; data: Uint8Array | Uint8ClampedArray };
export type Details = Record<string, string | number | Cell>;
export type NoteCode =
  | "kind_assumed"
  | "ones_are_walls"
  | "marks_cleared"
  | "ends_at_gaps"
  | "ends_at_inner_corners"
  | "ends_at_corners"
  | "ends_near_corners"
  | "ends_from_marks"
  | "ends_from_header"
  | "height_first"
  | "text_skipped"
  | "rows_joined"
  | "thin_walls"
  | "first_goal_taken"
  | "picture_read";
/** One assumption about the puzzle with index `puzzle`. */
export type Note = { code: NoteCode; message: string; puzzle: number; details: Details };
export type Reading = { puzzles: Puzzle[]; notes: Note[] };
export type LinkSettings = {
  /** Curling only. */
  maxThrows?: number | null;
  algorithm?: CurlingAlgorithm | MazeAlgorithm;
  /** Mazes only. */
  order?: string;
  mode?: "edit" | "play" | "watch";
  step?: number;
  compare?: { algorithm: CurlingAlgorithm | MazeAlgorithm; order?: string };
};

export type TraceOptions = {
  algorithm?: CurlingAlgorithm | Exclude<MazeAlgorithm, "shortest">;
  /** Curling only. */
  maxThrows?: number | null;
  /** Mazes only. */
  order?: string;
};
export type StepEvent =
  | "ready"
  | "enter"
  | "return"
  | "blocked"
  | "off_board"
  | "on_route"
  | "seen"
  | "over_limit"
  | "cut"
  | "deepen"
  | "take"
  | "add"
  | "goal"
  | "goal_again"
  | "finished";
export type Step = {
  event: StepEvent;
  from: Cell;
  to: Cell;
  direction: Direction | null;
  /** The calls on the stack afterwards. */
  depth: number;
  /** A distance, a number of throws, a bound or a limit, according to the event. */
  value: number;
};
export type StepFilter = { events?: readonly StepEvent[]; to?: Cell; depthBelow?: number };
export type Frame = {
  index: number;
  step: Step;
  /** 0 untouched, 1 blocked, 2 on the route, 3 done with, 4 on the frontier. */
  marks: Uint8Array;
  /** Mazes: 0, or the way the cell was entered: 1 up, 2 down, 3 left, 4 right. */
  entered: Uint8Array | null;
  /** Each cell's distance or bound; 0xffffffff where it has none. */
  numbers: Uint32Array | null;
  /** Curling: the branch being searched, and at the end the answer. */
  throws: Motion[];
  /** The first 12 calls from the top of the stack, or cells from the head of the frontier. */
  pending: { cell: Cell; direction: Direction | null; value: number }[];
  pendingCount: number;
  visited: number;
  best: number | null;
  limit: number | null;
};

export type Mistake =
  | "sides_swapped"
  | "edge_stops"
  | "adjacent_throw"
  | "slides_over_goal"
  | "start_blocks"
  | "blocks_never_break"
  | "blocks_not_restored"
  | "stops_on_block"
  | "must_turn"
  | "visited_marks"
  | "limit_nine"
  | "limit_eleven"
  | "no_limit"
  | "first_route"
  | "not_reset";
export type RemarkCode = "too_few" | "too_many" | "labelled" | "crowded" | "not_a_number";
export type Report = {
  rows: { expected: number; actual: number | null }[];
  /** The index of the wrong board with the fewest cells. */
  smallestWrong: number | null;
  /** Each one explains all of the answers. */
  mistakes: Mistake[];
  remarks: { code: RemarkCode; details: Record<string, number> }[];
};
export type RouteVerdict = {
  verdict: "wins" | "blocked" | "off_board" | "over_limit" | "after_goal" | "stops_short";
  /** The throw that the verdict is about, from 1. */
  throw: number;
};

export type ErrorCode =
  | "bad_value"
  | "unknown_option"
  | "empty_board"
  | "board_too_large"
  | "cell_count"
  | "ragged_row"
  | "unknown_cell"
  | "missing_end"
  | "doubled_end"
  | "end_on_wall"
  | "end_off_board"
  | "start_on_goal"
  | "unknown_move"
  | "text_too_large"
  | "no_grid"
  | "size_mismatch"
  | "text_cut"
  | "bad_json"
  | "ambiguous_ones"
  | "ambiguous_marks"
  | "ambiguous_walls"
  | "not_a_maze_picture"
  | "not_a_link"
  | "link_damaged"
  | "link_too_new"
  | "generation_failed"
  | "too_hard";
/** What every function throws for bad input. `line` and `column` count from 1. */
export type CurlmazeError = Error & { code: ErrorCode; details: Details; cell?: Cell; line?: number; column?: number };
