// The result in words, for each mode: a headline and the rest.
import { describeProblem, t } from "../i18n/index.js";
import { describeMotion } from "./moves.js";
import { describeFrame } from "./watch.js";

/** @import { App } from "../model/app.js" */
/** @typedef {{ headline: string, detail?: string, tone?: "good" | "bad" }} Status */

/** @type {(app: App) => Status} */
function curlingAnswer({ answer: { curling, analysis, isSearching }, settings }) {
  if (!curling) return { headline: t(isSearching ? "answer.searching" : "answer.stopped") };
  const { status, moves, lowerBound, nodes } = curling;
  if (status === "stopped") {
    const detail = t(moves.length > 0 ? "answer.between" : "answer.at_least", {
      lowerBound,
      best: moves.length,
      nodes,
    });
    return { headline: t(isSearching ? "answer.searching" : "answer.stopped"), detail };
  }
  if (status === "solved") {
    const routes =
      analysis?.par && t(analysis.capped ? "answer.many_routes" : "answer.routes", { count: analysis.bestRoutes });
    return {
      headline: t("answer.throws", { count: moves.length }),
      detail: routes || t("answer.fewest"),
      tone: "good",
    };
  }
  const limit = settings.curling.maxThrows;
  const obstacle = analysis?.obstacle;
  const isHopeless = limit === null || (obstacle && obstacle !== "over_limit");
  const reason = obstacle === "over_limit" && !analysis?.par ? "far_over_limit" : obstacle;
  return {
    headline: isHopeless ? t("answer.no_route") : t("answer.none_within", { limit: limit ?? 0 }),
    detail: reason ? t(`obstacle.${reason}`, { par: analysis?.par ?? 0, limit: limit ?? 0 }) : "",
    tone: "bad",
  };
}

/** @type {(app: App) => Status} */
function mazeAnswer({ answer: { maze, isSearching }, settings }) {
  if (!maze) return { headline: t(isSearching ? "answer.searching" : "answer.stopped") };
  const { status, moves, visited } = maze;
  if (status !== "solved")
    return { headline: t("answer.no_route"), detail: t("answer.walled_off", { visited }), tone: "bad" };
  const detail = t(settings.maze.algorithm === "backtrack" ? "answer.first_route" : "answer.shortest", { visited });
  return { headline: t("answer.steps", { count: moves.length }), detail, tone: "good" };
}

/**
 * The fewest moves, if they are known.
 * @param {App} app
 */
const parOf = ({ answer: { curling, maze } }) =>
  (curling ?? maze)?.status === "solved" ? (curling ?? maze)?.moves.length : undefined;

/** @type {(app: App) => Status} */
function gameStatus(app) {
  const { kind, game } = app;
  const { motions, refused, hint, status } = game;
  const [count, par, last] = [motions.length, parOf(app), motions.at(-1)];
  if (status === "won") {
    return {
      headline: t(`game.won.${kind}`, { count }),
      detail: par ? t(count === par ? "game.on_par" : "game.over_par", { par }) : "",
      tone: "good",
    };
  }
  const lost =
    hint?.status === "lost" ? t(hint.since > 0 ? "game.lost_since" : "game.never", { since: hint.since }) : "";
  if (status !== "playing") return { headline: t(`game.${status}`), detail: lost, tone: "bad" };
  const headline = t(`game.count.${kind}`, { count }) + (par ? t("game.par", { par }) : "");
  if (refused) return { headline, detail: describeMotion(kind, refused, count + 1), tone: "bad" };
  if (lost) return { headline, detail: lost, tone: "bad" };
  if (hint?.status === "move")
    return { headline, detail: t(`game.hint.${kind}`, { direction: hint.direction, count: hint.remaining }) };
  if (hint?.status === "unknown") return { headline, detail: t("game.no_hint") };
  return { headline, detail: last ? describeMotion(kind, last, count) : t("game.how") };
}

/** @type {(app: App) => Status} */
export function statusOf(app) {
  const { mode, kind, answer, watch } = app;
  const problem = mode === "watch" ? watch.problem : answer.problem;
  if (problem?.code === "missing_end")
    return { headline: t("answer.unfinished"), detail: t("answer.place", problem.details) };
  if (problem) return { headline: t("answer.failed"), detail: describeProblem(problem), tone: "bad" };
  if (mode === "edit") return kind === "curling" ? curlingAnswer(app) : mazeAnswer(app);
  if (mode === "play") return gameStatus(app);
  const [[search], [frame]] = [watch.searches, watch.frames];
  if (!search || !frame) return { headline: t("watch.recording") };
  return {
    headline: t("watch.step", { index: Math.max(...watch.frames.map(({ index }) => index)) }),
    detail: describeFrame(search, frame),
  };
}
