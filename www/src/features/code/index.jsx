// Code mode. Nothing in this folder is downloaded until it is opened.

import { PROGRAM_MODE } from "../../core/document/links.js";
import { defineMode } from "../../core/document/modes.js";
import { textOf } from "../../core/engine/texts.js";
import { panning } from "../../core/input/gestures.js";
import { playbackKeys } from "../../core/input/keys.js";
import { usePage } from "../../core/parts/shell.js";
import { onePer } from "../../core/state/one-per.js";
import { followEach, together } from "../../core/state/removers.js";
import { describeProgramItem } from "../../core/tree/describe.js";
import { plainScene } from "../../core/view/scene.js";
import { Checker } from "./check/checker.js";
import { OutputDialog } from "./check/dialog.jsx";
import { Findings, reviewResult } from "./check/findings.jsx";
import { reviewOf } from "./check/review.js";
import { reviewScene } from "./check/scene.js";
import { recognise } from "./languages/index.js";
import { BYTES_READ, isTooLong } from "./model/draft.js";
import { Sessions } from "./model/sessions.js";
import { stepperOf } from "./model/stepper.js";
import { wallsOf } from "./model/walls.js";
import { broughtDialogs } from "./own/dialogs.jsx";
import { Statement, Whose } from "./own/statement.jsx";
import { asProgram } from "./pasted.js";
import { OWN } from "./problems.js";
import { openInFrame } from "./run/frame.js";
import { Runner } from "./run/runner.js";
import { Actions } from "./ui/actions.jsx";
import { Format } from "./ui/format.jsx";
import { Guesses } from "./ui/guesses.jsx";
import { Licence } from "./ui/licence.jsx";
import { Offer } from "./ui/offer.jsx";
import { Report } from "./ui/report.jsx";
import { Source } from "./ui/source.jsx";
import { State, StepLine } from "./ui/state.jsx";
import { CallTree } from "./ui/tree.jsx";
import { statusOf } from "./ui/verdict.js";
import { t } from "./words.js";
import "./style.css";

/** @import { Cell } from "../../../pkg/curlmaze.js" */
/** @import { BoardDocument } from "../../core/document/document.js" */
/** @import { DialogEntry, FeatureModel, Mode } from "../../core/feature.js" */
/** @import { Page } from "../../core/parts/shell.js" */
/** @import { ModeView, News } from "../../core/parts/view.js" */
/** @import { Services } from "../../core/services.js" */
/** @import { Session } from "./model/session.js" */
/** @typedef {{ doc: BoardDocument, session: Session, sessions: Sessions }} CodeProps */

/** What is pasted beside the editor may be a board with a title, so one sign of a language is not enough. */
const SIGNS_OF_A_PROGRAM = 2;

/**
 * A mistake that has been found is in the details, and the steps that show it go with the source.
 * @param {Session} session
 * @returns {News | null}
 */
function newsOf({ outcome, isStale, needsInput, draft }) {
  if (!outcome && draft.brought && draft.brought !== OWN) return { about: draft, panel: "details" };
  if (isStale || !outcome) return null;
  if (outcome.type === "test") return outcome.report.finding && { about: outcome, panel: "details" };
  if (outcome.type === "compared") return outcome.report.difference && { about: outcome, panel: "details" };
  if (needsInput) return { about: outcome, panel: "settings" };
  if (outcome.type !== "run") return null;
  if (outcome.diagnosis) return { about: outcome, panel: "settings" };
  return outcome.isOwn && outcome.judgement?.mistakes.length ? { about: outcome, panel: "details" } : null;
}

const sessionsOf = onePer((/** @type {Services} */ services) => new Sessions(services, new Runner(openInFrame)));
const checkerOf = onePer((/** @type {Services} */ services) => new Checker(services, sessionsOf(services)));

defineMode(PROGRAM_MODE, (doc) => ({
  get timeline() {
    return (reviewOf(doc).work ? reviewOf(doc) : stepperOf(doc)).timeline;
  },
}));

/** @type {NonNullable<FeatureModel["follow"]>} */
export const follow = (doc, services) =>
  together(
    sessionsOf(services).follow(doc),
    // A run or a test takes the place of a pasted output.
    followEach(
      () => sessionsOf(services).of(doc).work !== null,
      (isAtWork) => void (isAtWork && reviewOf(doc).show(null)),
    ),
  );

/**
 * Opens what is pasted or dropped anywhere on the page, if it is a program. Returns whether it is.
 * @type {(given: string | File, page: Page) => Promise<boolean>}
 */
export async function receiveProgram(given, { services, closeDialog }) {
  // Its beginning tells a program from a board, and a file may be huge.
  const source = await textOf(given.slice(0, BYTES_READ), services.engine);
  if (source.includes("\0") || !recognise(source, SIGNS_OF_A_PROGRAM)) return false;
  const doc = services.workspace.document;
  const session = sessionsOf(services).of(doc);
  closeDialog();
  doc.setMode(PROGRAM_MODE);
  if (isTooLong(source)) session.tellTooLong();
  else await session.choosing.take({ source: asProgram(source) });
  return true;
}

/** @type {(link: string, services: Services) => Promise<void>} */
export const openHomework = (link, services) => sessionsOf(services).openHomework(link).catch(services.notices.report);

/** @type {Record<string, DialogEntry>} */
export const dialogs = {
  ...broughtDialogs(sessionsOf),
  check: {
    onOpen({ services, closeDialog }) {
      services.workspace.document.setMode(PROGRAM_MODE);
      closeDialog();
    },
  },
  marks: {
    onOpen({ services, closeDialog }, source = "") {
      closeDialog();
      if (!Array.isArray(source)) checkerOf(services).checkMarks(source).catch(services.notices.report);
    },
  },
  output: {
    View: () => <OutputDialog checker={checkerOf(usePage().services)} />,
    // What is pasted or dropped there is someone's output, and no board.
    receive: (source, { services }) => checkerOf(services).receive(source),
  },
};

/**
 * The parts of the view that show a pasted output, in place of a run.
 * @type {(doc: BoardDocument) => Partial<ModeView> | null}
 */
function viewOfReview(doc) {
  const review = reviewOf(doc);
  const { work, gridCount, timeline } = review;
  return (
    work && {
      scenes: (isStill) => [reviewScene(doc.editor, review, isStill)],
      about: () => (timeline.length > 0 ? t(gridCount > 0 ? "about.grids" : "about.wrong_route") : undefined),
      result: () => reviewResult(review, work),
      news: () => ({ about: work.list, panel: "details" }),
      details: <Findings doc={doc} {...work} />,
      offer: null,
      narration: null,
    }
  );
}

/** @type {Mode<Page>} */
export function mode(doc, { services, notices }) {
  const sessions = sessionsOf(services);
  const session = sessions.of(doc);
  const { stepper } = session;
  const props = { doc, session, sessions };
  const tree = stepper.story?.tree;
  /** @param {Cell} cell */
  const visit = (cell) => stepper.goToArrival(cell) || notices.tell(["watch.never_entered", { cell }]);
  return {
    scenes: () => [stepper.story?.sceneAt(stepper.timeline.step) ?? plainScene(wallsOf(doc.editor))],
    boardLabel: t("board.code"),
    gesture: ({ point }) => panning(doc, point, visit),
    keys: () => playbackKeys(doc),
    cursor: { keys: () => ({ enter: () => visit(doc.cursor) }) },
    about: () => t(doc.editor.isPriced ? "about.code.priced" : "about.code"),
    result: () => statusOf(session),
    news: () => newsOf(session),
    offer: <Offer {...props} />,
    isOfferSmall: true,
    actions: <Actions {...props} />,
    settings: <Source {...props} />,
    details: (
      <>
        <Whose {...props} />
        <Statement {...props} />
        <Format {...props} />
        <Report {...props} />
        <Guesses {...props} />
        <State {...props} />
        <Licence {...props} />
      </>
    ),
    tree: <CallTree {...props} />,
    narration: <StepLine {...props} />,
    ownPanel: "source",
    // Someone who has come with a program is looking for its puzzle, and not leaving Code.
    outlastsKind: true,
    grove: tree
      ? {
          trees: () => [{ tree, savedAt: undefined, isPruned: false, describe: describeProgramItem }],
          isShown: () => true,
        }
      : undefined,
    ...viewOfReview(doc),
  };
}
