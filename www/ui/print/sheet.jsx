// A handout in black and white: the boards, and on a page of their own the answers.
import { t } from "../../i18n/index.js";
import { clamp } from "../../model/board.js";
import { PALETTES } from "../../view/palette.js";
import { plainScene, solvedScene } from "../../view/scene.js";
import { ARROWS } from "../names.js";
import { boardBlock, padded } from "../pictures/compose.js";
import { svgOf } from "../pictures/files.js";

/** @import { Puzzle } from "../../pkg/curlmaze.js" */
/** @import { Engine } from "../../engine/index.js" */
/** @import { Solution } from "../../engine/tasks.js" */
/** @import { Scene } from "../../view/scene.js" */
/** @typedef {Puzzle & Solution} Exercise */

/** A longer route is left to its drawing. */
const MOST_ARROWS = 40;

/**
 * @param {{ scene: Scene, side: number }} props `side` is about how many pixels it will have on paper
 */
function Drawing({ scene, side }) {
  const cell = clamp(side / Math.max(scene.board.width, scene.board.height), 1, 64);
  const svg = svgOf(padded(boardBlock(scene, { cell, hasRulers: true, colors: PALETTES.print }), 4));
  // The drawing is our own, and its only text is numbers.
  return <div class="drawing" dangerouslySetInnerHTML={{ __html: svg }} />;
}

/** @param {Exercise} exercise */
function answerOf({ kind, status, moves }) {
  if (status !== "solved") return t(status === "stopped" ? "answer.stopped" : "answer.no_route");
  const arrows = moves.length <= MOST_ARROWS ? [...moves].map((move) => ARROWS[move]).join(" ") : "";
  return `${t(`count.${kind}`, { count: moves.length })} ${arrows}`;
}

/** @param {{ title: string, exercises: Exercise[], rules: Engine["rules"] }} props */
export function Sheet({ title, exercises, rules }) {
  const isAlone = exercises.length === 1;
  const heading = (isAlone && exercises[0]?.title) || title;
  const kinds = [...new Set(exercises.map(({ kind }) => kind))];
  /** @type {(exercise: Exercise, index: number) => string} */
  const numbered = ({ title = "" }, index) => `${index + 1}. ${title}`;
  /** @param {Exercise} exercise */
  const answerScene = (exercise) =>
    exercise.status === "solved"
      ? solvedScene(
          exercise,
          exercise,
          exercise.route ? [] : rules.playGame(exercise, exercise.moves, { maxThrows: null }).motions,
        )
      : plainScene(exercise);
  return (
    <div class={isAlone ? "handout alone" : "handout"}>
      <h1>{heading}</h1>
      {kinds.map((kind) => (
        <p key={kind}>
          {t(`print.key.${kind}`)} {t(`rules.${kind}`)}
        </p>
      ))}
      <div class="exercises">
        {exercises.map((exercise, index) => (
          <figure>
            <figcaption>
              {!isAlone && <strong>{numbered(exercise, index)}</strong>}{" "}
              {exercise.status === "solved" && <span>{t("game.par", { par: exercise.moves.length })}</span>}
              <p>{exercise.note}</p>
            </figcaption>
            <Drawing scene={plainScene(exercise)} side={isAlone ? 620 : 240} />
          </figure>
        ))}
      </div>
      <section class="answers">
        <h2>{t("print.answers", { title: heading })}</h2>
        <div class="exercises">
          {exercises.map((exercise, index) => (
            <figure>
              <figcaption>
                {!isAlone && <strong>{numbered(exercise, index)}</strong>}
                <p>{answerOf(exercise)}</p>
              </figcaption>
              <Drawing scene={answerScene(exercise)} side={isAlone ? 620 : 190} />
            </figure>
          ))}
        </div>
      </section>
    </div>
  );
}
