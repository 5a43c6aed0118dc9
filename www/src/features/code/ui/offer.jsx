// The one thing that a result may call for.
import { Button } from "../../../core/controls/button.jsx";
import { usePage } from "../../../core/parts/shell.js";
import { isAccepted } from "../model/alone.js";
import { t } from "../words.js";

/** @import { CodeProps } from "../index.jsx" */

/** @param {CodeProps} props */
export function Offer({ session }) {
  const { openDialog } = usePage();
  const { work, outcome, draft, stepper } = session;
  if (work) {
    const { stage } = work;
    return (
      <>
        <Button onClick={() => session.cancel()}>{t("cancel")}</Button>
        <progress
          aria-label={t("program.progress")}
          {...(stage.name === "downloading" && { value: stage.done, max: stage.total })}
          key={stage.name === "downloading"}
        />
      </>
    );
  }
  const slip = stepper.story?.slip;
  if (outcome?.type === "refusal" && outcome.reason === "unsuited") {
    return (
      <Button onClick={() => session.choosing.chooseProblem(draft.assumedProblem)}>{t("program.other_board")}</Button>
    );
  }
  if (outcome?.type === "refusal" && outcome.reason === "own_unfinished")
    return <Button onClick={() => openDialog("own")}>{t("own.describe")}</Button>;
  if (
    (outcome?.type === "test" && outcome.report.finding) ||
    (outcome?.type === "compared" && outcome.report.difference)
  )
    return <Button onClick={() => session.stepThroughFailure()}>{t("program.step_through")}</Button>;
  const resembled = outcome?.type === "run" && outcome.doubt === "resembles" && !session.isStale && outcome.problem;
  if (resembled) return <Button onClick={() => session.judgeAs(resembled)}>{t("program.judge_as")}</Button>;
  return (
    slip && (
      <Button onClick={() => stepper.timeline.seek(slip.step)}>
        {t(outcome?.type === "run" && isAccepted(outcome) ? "program.risky" : "program.first_wrong")}
      </Button>
    )
  );
}
