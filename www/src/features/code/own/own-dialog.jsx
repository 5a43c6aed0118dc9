// Describes a problem of one's own: a sample and a reference program, and what was understood of them.
import { useLayoutEffect } from "preact/hooks";
import { Button } from "../../../core/controls/button.jsx";
import { Disclosure, Select } from "../../../core/controls/fields.jsx";
import { usePage } from "../../../core/parts/shell.js";
import { together } from "../../../core/state/removers.js";
import { describeProblem } from "../../../core/words/index.js";
import { LANGUAGES } from "../languages/index.js";
import { asProgram } from "../pasted.js";
import { OWN } from "../problems.js";
import { t } from "../words.js";
import { Corrections, describeForm } from "./form-fields.jsx";
import { Box, BroughtDialog } from "./frame.jsx";

/** @import { Sessions } from "../model/sessions.js" */
/** @import { OwnProblem } from "./own-problem.js" */

const AGREEMENTS = /** @type {const} */ (["words", "lines", "roughly", "route", "shortest-route"]);

/** @param {{ own: OwnProblem }} props */
function Understood({ own }) {
  const { form, examples, sheet } = own;
  if (!form) return null;
  return (
    <>
      <div class="columns">
        <section class="stack" aria-label={t("own.understood")}>
          <h3>{t("own.understood")}</h3>
          <ul class="own-form">
            {describeForm(form).map((sentence) => (
              <li>{sentence}</li>
            ))}
          </ul>
        </section>
        <section class="stack" aria-label={t("own.examples")}>
          <h3>{t("own.examples")}</h3>
          {examples.problem && <p class="callout">{describeProblem(examples.problem)}</p>}
          <div class="own-grids">
            {examples.value?.map((input) => (
              <pre tabindex={0}>{input}</pre>
            ))}
          </div>
        </section>
      </div>
      <Disclosure label={t("own.correct")} opensAtFirst={sheet.corrected !== null}>
        <Corrections own={own} form={form} />
        <Button look="link own-link" isOff={!sheet.corrected} onClick={() => own.change({ corrected: null })}>
          {t("own.uncorrect")}
        </Button>
      </Disclosure>
    </>
  );
}

/** @param {{ sessions: Sessions }} props */
export function OwnDialog({ sessions }) {
  const { closeDialog, services } = usePage();
  const { own } = sessions.brought;
  const { sheet, understood, examples, generator, reference } = own;
  useLayoutEffect(() => together(understood.follow(), examples.follow()), [own]);
  const { title, runner } = LANGUAGES[reference.language];
  const doc = services.workspace.document;
  const isSound = runner && own.isReady && (generator || (own.form && !examples.problem));
  async function use() {
    closeDialog();
    doc.setMode("code");
    await sessions.of(doc).choosing.chooseBrought(OWN);
    if (!doc.program.isEmpty) await sessions.of(doc).test();
  }
  const foot = (
    <>
      <p class={runner ? "progress" : "progress bad"}>
        {sheet.reference.trim() && t(runner ? "own.language" : "own.language.elsewhere", { language: title })}
      </p>
      <Button look="primary" isOff={!isSound} onClick={use}>
        {t(doc.program.isEmpty ? "own.use" : "own.test")}
      </Button>
    </>
  );
  return (
    <BroughtDialog page="own" foot={foot}>
      <p>{t("own.about")}</p>
      <div class="columns">
        <Box
          label={t("own.sample")}
          text={sheet.sample}
          placeholder={"3 4\nS..#\n.#..\n...G"}
          onEdit={(sample) => own.change({ sample })}
        />
        <Box
          label={t("own.reference")}
          text={sheet.reference}
          placeholder={t("own.reference.hint")}
          onEdit={(text) => own.change({ reference: asProgram(text) })}
        />
      </div>
      {!generator && understood.problem && <p class="callout">{describeProblem(understood.problem)}</p>}
      {!generator && <Understood own={own} />}
      <Disclosure
        key={Boolean(understood.problem)}
        label={t("own.generator.fold")}
        opensAtFirst={Boolean(generator || understood.problem)}
      >
        <Box
          label={t("own.generator")}
          text={sheet.generator}
          placeholder={t("own.generator.hint")}
          onEdit={(text) => own.change({ generator: asProgram(text) })}
        />
      </Disclosure>
      <div class="switches">
        <Select
          label={t("own.agreement")}
          values={AGREEMENTS}
          chosen={sheet.agreement}
          name={(name) => t(`own.agreement.${name}`)}
          onChoose={(agreement) => own.change({ agreement })}
        />
      </div>
    </BroughtDialog>
  );
}
