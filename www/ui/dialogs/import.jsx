// Import: text or a file, with a preview beside the switches that settle what is unclear.
import { useEffect } from "preact/hooks";
import { describeNote, describeProblem, t } from "../../i18n/index.js";
import { notesOn } from "../../model/board-list.js";
import { KINDS } from "../../model/puzzles/index.js";
import { Button } from "../controls/button.jsx";
import { DialogPage } from "../controls/dialog.jsx";
import { FileButton, Select, TextBox } from "../controls/fields.jsx";
import { Thumbnail } from "../controls/thumbnail.jsx";
import { useShell } from "../shell.js";

/** @import { ReadOptions } from "../../pkg/curlmaze.js" */
/** @import { Key } from "../../i18n/index.js" */
/** @import { Importer } from "../../model/importer.js" */

/** @type {Record<keyof ReadOptions, Partial<Record<Key, string | boolean>>>} each answer, by its words */
const SWITCHES = {
  kind: Object.fromEntries(KINDS.map((kind) => [`kind.${kind}`, kind])),
  ones: { "import.wall": "wall", "import.open": "open" },
  marks: { "import.ends": false, "import.search_marks": true },
};

/** @param {{ importer: Importer, name: keyof ReadOptions }} props */
function Switch({ importer, name }) {
  const answers = SWITCHES[name];
  const keys = /** @type {Key[]} */ (["import.auto", ...Object.keys(answers)]);
  return (
    <Select
      label={t(`import.${name}`)}
      values={keys}
      chosen={keys.find((key) => answers[key] === importer.options[name]) ?? "import.auto"}
      name={t}
      onChoose={(key) => importer.answer({ [name]: answers[key] })}
    />
  );
}

/** @param {{ importer: Importer, onFile: (file: File) => void }} props */
export function Import({ importer, onFile }) {
  const { closeDialog } = useShell();
  useEffect(() => importer.follow(), [importer]);
  const { reading, problem, source } = importer;

  function accept() {
    importer.accept();
    closeDialog();
  }
  const foot = (
    <>
      <p class={problem ? "progress bad" : "progress"} aria-live="polite">
        {problem && describeProblem(problem)}
        {reading && t("import.found", { count: reading.puzzles.length })}
      </p>
      <Button look="primary" isOff={!reading} onClick={accept}>
        {t("import.accept")}
      </Button>
    </>
  );
  return (
    <DialogPage foot={foot}>
      <div class="columns">
        <div class="stack">
          <TextBox
            label={t("import.text")}
            text={importer.text}
            placeholder={t("import.example")}
            takesFocus
            onEdit={(text) => importer.edit(text)}
          />
          <div class="row">
            <FileButton icon="import" label={t("import.file")} onFile={onFile} />
            {typeof source !== "string" && <p class="quiet file-name">{source.name}</p>}
          </div>
        </div>
        <div class="preview">
          {reading ? (
            <Thumbnail puzzle={reading.puzzles[0]} label={t("import.preview")} />
          ) : (
            <p class="quiet">{t("import.about")}</p>
          )}
        </div>
      </div>
      <div class="switches">
        <Switch importer={importer} name="kind" />
        <Switch importer={importer} name="ones" />
        <Switch importer={importer} name="marks" />
      </div>
      <p class="quiet" aria-live="polite">
        {notesOn(reading?.notes ?? [], 0)
          .map(describeNote)
          .join(" ")}
      </p>
    </DialogPage>
  );
}
