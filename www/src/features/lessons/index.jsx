// A lesson, in Watch: its sentence, its question, and the way from stop to stop.
import { Button } from "../../core/controls/button.jsx";
import { Disclosure } from "../../core/controls/fields.jsx";
import { Legend } from "../../core/parts/search-settings.jsx";
import { usePage } from "../../core/parts/shell.js";
import { SearchChoices } from "../watch/index.jsx";
import { watchingOf } from "../watch/model.js";
import { LESSONS, lessonPuzzle } from "./lessons.js";
import { Lessons } from "./list.jsx";
import { courseOf } from "./model.js";
import { t } from "./words.js";

/** @import { Adornment } from "../../core/feature.js" */
/** @import { Result } from "../../core/parts/status.jsx" */
/** @import { Timeline } from "../../core/state/timeline.js" */
/** @import { Guess, LessonKey } from "./lessons.js" */
/** @import { Course } from "./model.js" */
import "./style.css";

export { follow } from "./model.js";

/** @param {Guess} choice */
function nameOf(choice) {
  if (typeof choice === "number") return String(choice);
  return t(choice === "return" ? "turn.return" : `direction.${choice}`);
}

/** @type {(course: Course) => Result} */
function lessonResult({ stop, guess, rightAnswer }) {
  /** @param {"" | ".head" | ".why"} part */
  const words = (part) =>
    t(/** @type {LessonKey} */ ((stop?.text ?? "lesson.changed") + part), { ...stop?.facts, step: stop?.step ?? 0 });
  if (guess === null || rightAnswer === undefined) return { headline: words(".head"), detail: words("") };
  const why = words(".why");
  return guess === rightAnswer
    ? { headline: t("lesson.right"), detail: why, tone: "good" }
    : { headline: t("lesson.wrong"), detail: t("lesson.see", { answer: nameOf(rightAnswer), why }), tone: "bad" };
}

/** @param {{ course: Course }} props */
function Actions({ course }) {
  const { openDialog, services } = usePage();
  const { lesson, stop, index, guess } = course;
  if (!lesson) return null;
  const following = LESSONS[LESSONS.indexOf(lesson) + 1];
  const isLast = index === lesson.stops.length - 1;
  function onward() {
    if (!isLast) course.goOn(services.shelf);
    else if (following) services.workspace.visit(lessonPuzzle(following, 0));
    else openDialog("lessons");
  }
  const last = following ? "lesson.following" : "lesson.all";
  const choices = guess === null ? (stop?.question?.choices ?? []) : [];
  return (
    <div class="actions jumps">
      <Button isOff={index <= 0} onClick={() => course.goTo(index - 1)}>
        {t("lesson.back")}
      </Button>
      {choices.map((choice, place) => (
        // The last answer gives its place, and so the focus, to Next.
        <Button
          key={place === choices.length - 1 ? "next" : choice}
          look="primary"
          onClick={() => course.predict(choice)}
        >
          {nameOf(choice)}
        </Button>
      ))}
      {choices.length === 0 && (
        <Button key="next" look="primary" onClick={onward}>
          {t(stop ? (isLast ? last : "lesson.next") : "lesson.resume")}
        </Button>
      )}
    </div>
  );
}

/** @param {{ timeline: Timeline }} props */
const StepBadge = ({ timeline }) => <span class="badge step">{t("watch.step", { index: timeline.step })}</span>;

/** @type {Adornment} */
function teach(view, doc) {
  const course = courseOf(doc);
  const { lesson, stop, index } = course;
  if (!lesson) return;
  const { watch } = watchingOf(doc);
  /** Away from the stop, the caption tells the step. At it, that could seem to be what is asked. */
  function about() {
    const step = Math.max(...watch.frames.map((frame) => frame.index));
    if (watch.frames.length > 0 && step !== stop?.step) return view.result().detail;
    return watch.lead.shown.numbers === "marks" ? t("lesson.marks") : undefined;
  }
  return {
    title: t(lesson.title),
    badges: stop && (
      <>
        <span class="badge">{t("lessons.begun", { number: index + 1, count: lesson.stops.length })}</span>
        <StepBadge timeline={watch.timeline} />
      </>
    ),
    about,
    result: () => lessonResult(course),
    isResultLong: true,
    offer: null,
    isOfferSmall: false,
    actions: <Actions course={course} />,
    settings: (
      <>
        <Disclosure label={t("lesson.change")}>
          <SearchChoices doc={doc} watch={watch} />
        </Disclosure>
        <Legend doc={doc} />
      </>
    ),
  };
}

export const adornments = { watch: teach };
export const dialogs = { lessons: { View: Lessons } };
