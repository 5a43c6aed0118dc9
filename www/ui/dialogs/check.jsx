// Check my program: a test input, the person's output, and a route to try.
import { useEffect } from "preact/hooks";
import { describeNotice, t } from "../../i18n/index.js";
import { Button, CopyButton } from "../controls/button.jsx";
import { Dialog, DialogPage } from "../controls/dialog.jsx";
import { Field, TextBox } from "../controls/fields.jsx";
import { download } from "../files.js";
import { useShell } from "../shell.js";

/** @import { Checker } from "../../model/checker.js" */

/** @param {{ checker: Checker }} props */
function RouteForm({ checker }) {
  const { closeDialog } = useShell();
  const { routeVerdict, texts } = checker;
  /** @param {Event} event */
  function submit(event) {
    event.preventDefault();
    checker.tryRoute();
  }
  function show() {
    checker.showRoute();
    closeDialog();
  }
  return (
    <details>
      <summary>{t("route.title")}</summary>
      <form class="row" onSubmit={submit}>
        <Field label={t("route.label")}>
          {(id) => (
            <input
              id={id}
              spellcheck={false}
              autocapitalize="off"
              placeholder={t("route.example")}
              value={texts.route}
              onInput={(event) => checker.write({ route: event.currentTarget.value })}
            />
          )}
        </Field>
        <Button submits>{t("route.check")}</Button>
      </form>
      <p class="verdict" aria-live="polite">
        {describeNotice(routeVerdict)}{" "}
        {routeVerdict?.moves && (
          <Button look="link" onClick={show}>
            {t("route.show")}
          </Button>
        )}
      </p>
    </details>
  );
}

/** @param {{ checker: Checker }} props */
export function CheckDialog({ checker }) {
  const { closeDialog } = useShell();
  const { texts, refusal, isChecking } = checker;
  useEffect(() => {
    if (!checker.texts.input) checker.loadTestInput();
    return () => checker.cancel();
  }, [checker]);

  const foot = (
    <>
      <p class={refusal ? "progress bad" : "progress"} aria-live="polite">
        {isChecking ? t("new.working") : describeNotice(refusal)}
      </p>
      <Button look="primary" isOff={isChecking} onClick={async () => (await checker.check()) && closeDialog()}>
        {t("check.run")}
      </Button>
    </>
  );
  return (
    <Dialog title={t("check.title")} look="large">
      <DialogPage foot={foot}>
        <p>{t("check.about")}</p>
        <div class="columns">
          <div class="stack">
            <TextBox
              label={t("check.input")}
              text={texts.input}
              placeholder={checker.isPreparing ? t("new.working") : ""}
              onEdit={(input) => checker.write({ input })}
            />
            <div class="row">
              <CopyButton text={texts.input} />
              <Button icon="download" onClick={() => download("input.txt", texts.input)}>
                {t("download")}
              </Button>
              <Button look="link" onClick={() => checker.loadTestInput()}>
                {t("check.reset")}
              </Button>
            </div>
          </div>
          <TextBox
            label={t("check.output")}
            text={texts.output}
            takesFocus
            onEdit={(output) => checker.write({ output })}
          />
        </div>
        <RouteForm checker={checker} />
      </DialogPage>
    </Dialog>
  );
}
