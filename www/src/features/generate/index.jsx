// A new puzzle: by difficulty, or made to order.
import { useSignal } from "@preact/signals";
import { useEffect, useId } from "preact/hooks";
import { Button, Choice } from "../../core/controls/button.jsx";
import { DialogPage } from "../../core/controls/dialog.jsx";
import { Checkbox, Input, Select } from "../../core/controls/fields.jsx";
import { usePage } from "../../core/parts/shell.js";
import { KINDS } from "../../core/puzzles/index.js";
import { describeNotice } from "../../core/words/index.js";
import { makerOf } from "./model.js";
import { t } from "./words.js";
import "./style.css";

/** @import { Recipe, RecipeField } from "../../core/puzzles/index.js" */

const DIFFICULTIES = /** @type {const} */ (["easy", "medium", "hard"]);

/** @param {{ field: RecipeField, value: Recipe[string] | undefined, onChange: (value: Recipe[string]) => void }} props */
function Ingredient({ field, value, onChange }) {
  const label = t(`new.${field.name}`);
  if ("choices" in field) {
    return (
      <Select
        label={label}
        values={field.choices}
        chosen={String(value)}
        name={(name) => t(/** @type {Parameters<typeof t>[0]} */ (`${field.name}.${name}`))}
        onChoose={onChange}
      />
    );
  }
  if (!("max" in field)) return <Checkbox label={label} isOn={Boolean(value)} onChange={onChange} />;
  return (
    <Input
      label={label}
      type="number"
      inputmode="numeric"
      min={field.min}
      max={field.max}
      value={String(value)}
      onInput={(event) => onChange(event.currentTarget.value)}
    />
  );
}

function Generate() {
  const { closeDialog, services } = usePage();
  const maker = makerOf(services);
  const [kind, form] = [useSignal(services.workspace.document.type.kind), useId()];
  useEffect(() => () => maker.cancel(), []);
  const { notice, isMaking } = maker;
  const fields = maker.fieldsOf(kind.value);
  const order = maker.orderFor(kind.value);

  /** @param {Promise<boolean>} making */
  const closeAfter = async (making) => (await making) && closeDialog();
  /** @param {Event} event */
  function submit(event) {
    event.preventDefault();
    closeAfter(maker.makeToOrder(kind.value));
  }
  const foot = (
    <>
      <p class={isMaking ? "progress" : "progress bad"} aria-live="polite">
        {describeNotice(notice)}
      </p>
      {isMaking && <Button onClick={() => maker.cancel()}>{t("cancel")}</Button>}
      <button type="submit" form={form} class="primary">
        {t("new.make")}
      </button>
    </>
  );
  return (
    <DialogPage foot={foot}>
      <Choice
        label={t("kind")}
        values={KINDS}
        chosen={kind.value}
        name={(name) => t(`new.kind.${name}`)}
        onChoose={(name) => {
          maker.cancel();
          kind.value = name;
        }}
      />
      <h3>{t("new.to_play")}</h3>
      <div class="row even">
        {DIFFICULTIES.map((difficulty) => (
          <Button key={difficulty} onClick={() => closeAfter(maker.makeGame(kind.value, difficulty))}>
            {t(`difficulty.${difficulty}`)}
          </Button>
        ))}
      </div>
      <h3>{t("new.custom")}</h3>
      <form id={form} class="ingredients" noValidate onSubmit={submit}>
        {fields.map((field) => (
          <Ingredient
            key={field.name}
            field={field}
            value={order[field.name]}
            onChange={(value) => maker.changeOrder(kind.value, { [field.name]: value })}
          />
        ))}
      </form>
    </DialogPage>
  );
}

export const dialogs = { generate: { View: Generate } };
