// The two buttons that start work.
import { Button } from "../../../core/controls/button.jsx";
import { usePage } from "../../../core/parts/shell.js";
import { LANGUAGES } from "../languages/index.js";
import { t } from "../words.js";
import { megabytes } from "./describe.js";

/** @import { CodeProps } from "../index.jsx" */

/** @param {CodeProps} props */
export function Actions({ session }) {
  const { openDialog } = usePage();
  const { outcome, work, draft } = session;
  if (outcome?.type === "question" && !work) {
    return (
      <div class="actions">
        <Button look="primary" onClick={outcome.agree}>
          {t("program.download", { size: megabytes(outcome.bytes) })}
        </Button>
        <Button onClick={() => session.dismiss()}>{t("program.not_now")}</Button>
      </div>
    );
  }
  const lacksRuntime = outcome?.type === "problem" && outcome.problem.code === "no_runtime" && !work;
  if (!LANGUAGES[draft.language].runner || lacksRuntime) {
    return (
      <div class="actions">
        <Button look="primary" onClick={() => openDialog("output")}>
          {t("check.paste")}
        </Button>
        <Button onClick={() => session.run()}>{t("program.run")}</Button>
      </div>
    );
  }
  return (
    <div class="actions">
      <Button look="primary" isOff={Boolean(work)} onClick={() => session.run()}>
        {t("program.run")}
      </Button>
      <Button isOff={Boolean(work)} onClick={() => session.test()}>
        {t("program.test")}
      </Button>
    </div>
  );
}
