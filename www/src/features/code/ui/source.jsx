// The program's text, with its language, its problem, the samples and its input.
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { Button } from "../../../core/controls/button.jsx";
import { Select } from "../../../core/controls/fields.jsx";
import { usePage } from "../../../core/parts/shell.js";
import { onePer } from "../../../core/state/one-per.js";
import { LANGUAGE_NAMES, LANGUAGES } from "../languages/index.js";
import { nameOfProblem } from "../own/frame.jsx";
import { asProgram } from "../pasted.js";
import { builtInOf, isBrought, OWN, PROBLEM_NAMES } from "../problems.js";
import { t } from "../words.js";
import { useDroppedText } from "./dropped.js";
import { ProgramEditor } from "./editor.js";
import { Handle } from "./handle.jsx";
import { InputBox } from "./input.jsx";

/** @import { CodeProps } from "../index.jsx" */
/** @import { Session } from "../model/session.js" */

const editorOf = onePer((/** @type {Session} */ session) => {
  const { draft, stepper } = session;
  return new ProgramEditor(draft.source, {
    onEdit: (source, inserted) => session.write(source, inserted),
    onTooLong: () => session.tellTooLong(),
    onRun: () => void session.run(),
    onLineNumber(line) {
      const step = stepper.story?.nextOn(line, stepper.timeline.step);
      if (typeof step === "number") stepper.timeline.seek(step);
    },
  });
});

/** @param {{ session: Session }} props */
function Text({ session }) {
  const place = useRef(/** @type {HTMLDivElement | null} */ (null));
  const editor = editorOf(session);
  const { source, language } = session.draft;
  const [label, complaints] = [t("program"), session.complaints];
  // These follow a render, since the editor may not be changed while it reports a change of its own.
  useLayoutEffect(() => editor.setSource(source), [editor, source]);
  useLayoutEffect(() => editor.configure(LANGUAGES[language], label), [editor, language, label]);
  useLayoutEffect(() => (place.current ? editor.putIn(place.current) : undefined), [editor]);
  useLayoutEffect(() => editor.showComplaints(complaints), [editor, JSON.stringify(complaints)]);
  const line = session.stepper.story?.lineAt(session.stepper.timeline.step) ?? 0;
  useLayoutEffect(() => editor.showPresent(line), [editor, line]);
  return <div ref={place} class="program-text" />;
}

function welcome() {
  const titles = Object.values(LANGUAGES).flatMap(({ title, runner }) => (runner ? title : []));
  return t("program.welcome", { others: titles.slice(0, -1).join(t("watch.comma")), last: titles.at(-1) ?? "" });
}

/** @param {CodeProps} props */
export function Source({ doc, session, sessions }) {
  const { openDialog } = usePage();
  const onDrop = useDroppedText((text) => session.choosing.take({ source: asProgram(text) }));
  const { draft } = session;
  const { language, problem, sampleKinds: kinds } = draft;
  const latest = useMemo(() => (doc.program.isEmpty ? sessions.latestProgram() : null), [doc, doc.program.isEmpty]);
  const chosen = draft.brought ?? problem ?? "find";
  /** @param {string} key */
  function choose(key) {
    if (key === OWN) openDialog("own");
    else if (isBrought(key)) session.choosing.chooseBrought(key);
    else session.choosing.chooseProblem(builtInOf(key));
  }

  return (
    <>
      <div class="row program-settings">
        <Select
          label={t("program.language")}
          values={LANGUAGE_NAMES.filter((name) => LANGUAGES[name].runner || name === language)}
          chosen={language}
          name={(name) => LANGUAGES[name].title}
          onChoose={(name) => draft.chooseLanguage(name)}
        />
        <Select
          label={t("check.problem")}
          values={[...new Set(["find", ...PROBLEM_NAMES, OWN, ...sessions.brought.keys, chosen])]}
          chosen={chosen}
          name={(key) => (key === "find" ? t("problem.find") : nameOfProblem(key, sessions.brought))}
          onChoose={choose}
        />
        <Select
          label={t("program.samples")}
          values={/** @type {const} */ (["none", ...kinds])}
          chosen="none"
          isOff={kinds.length === 0}
          name={(kind) => t(kind === "none" ? "program.samples" : `program.${kind}`)}
          onChoose={(kind) => kind === "none" || session.choosing.take(draft.sample(kind))}
        />
      </div>
      <div class="program-box" onDropCapture={onDrop}>
        <Text session={session} />
        {doc.program.isEmpty && (
          <div class="stack program-welcome">
            <p>{welcome()}</p>
            <div>
              {latest && (
                <Button onClick={() => session.choosing.take({ input: null, ...latest })}>{t("program.latest")}</Button>
              )}
              {kinds.map((kind) => (
                <Button key={kind} onClick={() => session.choosing.take(draft.sample(kind))}>
                  {t(`program.${kind}`)}
                </Button>
              ))}
            </div>
          </div>
        )}
      </div>
      <div class="program-foot">
        <InputBox key={session} doc={doc} session={session} />
        {LANGUAGES[language].runner && (
          <Button look="link" onClick={() => openDialog("output")}>
            {t("check.paste")}
          </Button>
        )}
      </div>
      <Handle />
    </>
  );
}
