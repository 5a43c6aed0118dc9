// A board's title and note. Each keystroke is saved.
import { useSignal } from "@preact/signals";
import { useRef } from "preact/hooks";
import { Field } from "../../core/controls/fields.jsx";
import { LONGEST_NAME, LONGEST_NOTE } from "../../core/document/label.js";
import { t } from "./words.js";

/** @import { BoardDocument } from "../../core/document/document.js" */

const PARTS = /** @type {const} */ ({
  name: { Tag: "input", longest: LONGEST_NAME },
  note: { Tag: "textarea", longest: LONGEST_NOTE },
});

/** @param {{ doc: BoardDocument, part: keyof typeof PARTS }} props */
function LabelField({ doc, part }) {
  const { Tag, longest } = PARTS[part];
  // The label is trimmed, and the field must keep the space that has just been typed.
  const typed = useSignal("");
  const hasChanged = useRef(false);
  const text = typed.value.trim() === doc.label[part] ? typed.value : doc.label[part];
  /** @param {{ currentTarget: { value: string } }} event */
  function onInput({ currentTarget: { value } }) {
    typed.value = value;
    const before = doc.label;
    doc.relabel(part, value, { goesOn: hasChanged.current });
    hasChanged.current ||= doc.label !== before;
  }
  return (
    <Field label={t(`label.${part}`)} look="prose">
      {(id) => (
        <Tag id={id} value={text} maxLength={longest} placeholder={t("label.limit", { longest })} onInput={onInput} />
      )}
    </Field>
  );
}

/** @param {{ doc: BoardDocument }} props */
export const LabelFields = ({ doc }) => (
  <>
    <LabelField doc={doc} part="name" />
    <LabelField doc={doc} part="note" />
  </>
);
