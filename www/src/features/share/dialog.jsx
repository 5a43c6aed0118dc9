// The one place to send things from. It copies a link at once, and offers text and pictures too.
import { useSignal } from "@preact/signals";
import { useEffect, useLayoutEffect, useMemo } from "preact/hooks";
import { Button, Choice, CopyButton } from "../../core/controls/button.jsx";
import { Dialog, DialogPage } from "../../core/controls/dialog.jsx";
import { Input, Select, TextBox } from "../../core/controls/fields.jsx";
import { copy, download, fileName, SAFE_LINK_LENGTH } from "../../core/controls/files.js";
import { usePage } from "../../core/parts/shell.js";
import { describeProblem } from "../../core/words/index.js";
import { LabelFields } from "./label-fields.jsx";
import { Sharing } from "./model.js";
import { AsPicture } from "./pictures/page.jsx";
import { t } from "./words.js";

/** @typedef {{ sharing: Sharing }} Props */

const WAYS = /** @type {const} */ (["link", "text", "picture"]);
const LONGEST_SHOWN = 20_000;

/** @param {string} text */
const shortened = (text) => (text.length > LONGEST_SHOWN ? `${text.slice(0, LONGEST_SHOWN)}…` : text);

/** @param {{ label: string, text: string | undefined }} props */
const CopyField = ({ label, text }) => (
  <div class="row">
    <Input label={label} readOnly value={shortened(text ?? "")} onFocus={(event) => event.currentTarget.select()} />
    <CopyButton text={text} />
  </div>
);

/** @param {Props & { isCopied: boolean | null, children: import("preact").ComponentChildren }} props */
function AsLink({ sharing, isCopied, children }) {
  const { links } = sharing;
  // The link itself, which alone holds the mode, the step and a program.
  const saveFile = () => download(fileName(sharing.document, "txt"), `${links?.link}\n`);
  return (
    <DialogPage>
      <p class={isCopied ? "strong good" : "strong"} aria-live="polite">
        {isCopied === null ? t("new.working") : t(isCopied ? "share.copied" : "copy_refused")}
      </p>
      <CopyField label={t("share.link")} text={links?.link} />
      {children}
      {links && links.link.length > SAFE_LINK_LENGTH && (
        <p class="callout">
          {t("share.long", { length: links.link.length })}{" "}
          <Button look="link" onClick={saveFile}>
            {t("share.file")}
          </Button>
        </p>
      )}
    </DialogPage>
  );
}

/** @param {Props} props */
function LinkChoices({ sharing }) {
  const { links } = sharing;
  return (
    <>
      <Select
        label={t("share.opens")}
        values={sharing.modes}
        chosen={sharing.mode}
        name={(mode) => t(`share.${mode}`)}
        onChoose={(mode) => sharing.chooseMode(mode)}
      />
      <LabelFields doc={sharing.document} />
      <CopyField label={t("share.embed")} text={links?.embed} />
      <CopyField label={t("share.element")} text={links?.element} />
    </>
  );
}

/** @param {Props} props */
function AsText({ sharing }) {
  useEffect(() => sharing.followText(), [sharing]);
  const { text, textProblem, format } = sharing;
  const foot = (
    <>
      <p class="progress bad" aria-live="polite">
        {textProblem && describeProblem(textProblem)}
      </p>
      <CopyButton text={text} />
      <Button
        icon="download"
        isOff={!text}
        onClick={() => download(fileName(sharing.document, format === "json" ? "json" : "txt"), text ?? "")}
      >
        {t("download")}
      </Button>
    </>
  );
  return (
    <DialogPage foot={foot}>
      <Select
        label={t("export.format")}
        values={sharing.document.type.formats}
        chosen={format}
        name={(name) => t(`format.${name}`)}
        onChoose={(name) => sharing.chooseFormat(name)}
      />
      <TextBox label={t("export.text")} text={shortened(text ?? "")} />
    </DialogPage>
  );
}

export function ShareDialog() {
  const { services, viewOf } = usePage();
  const doc = services.workspace.document;
  const { game } = viewOf(doc);
  const sharing = useMemo(() => new Sharing(doc, services, game?.fragment), [doc]);
  const way = useSignal(/** @type {typeof WAYS[number]} */ ("link"));
  const isCopied = useSignal(/** @type {boolean | null} */ (null));
  const link = sharing.links?.link;
  // Layout effects, because Safari lets a page copy only straight after a click.
  useLayoutEffect(() => sharing.followLinks(), [sharing]);
  useLayoutEffect(() => {
    isCopied.value = null;
    if (link) copy(link).then((isDone) => (isCopied.value = isDone));
  }, [link]);

  const tabs = (
    <Choice
      label={t("share.title")}
      values={WAYS}
      chosen={way.value}
      name={(name) => t(`share.as.${name}`)}
      onChoose={(name) => (way.value = name)}
    />
  );
  return (
    <Dialog title={t("share.title")} look={game ? "share of-game" : "share"} tabs={!game && tabs}>
      {way.value === "link" && (
        <AsLink sharing={sharing} isCopied={isCopied.value}>
          {!game && <LinkChoices sharing={sharing} />}
        </AsLink>
      )}
      {way.value === "text" && <AsText sharing={sharing} />}
      {way.value === "picture" && <AsPicture sharing={sharing} />}
    </Dialog>
  );
}
