// Puts saved boards into a pack: choose them, order them, and send one link or one file.
import { useEffect } from "preact/hooks";
import { Button, CopyButton } from "../../core/controls/button.jsx";
import { Dialog, DialogPage } from "../../core/controls/dialog.jsx";
import { Input } from "../../core/controls/fields.jsx";
import { SAFE_LINK_LENGTH } from "../../core/controls/files.js";
import { LONGEST_NAME } from "../../core/document/label.js";
import { boardName } from "../../core/parts/names.js";
import { SavedPicture } from "../../core/parts/saved-picture.jsx";
import { usePage } from "../../core/parts/shell.js";
import { describeProblem } from "../../core/words/index.js";
import { downloadPack } from "./download.js";
import { packsOf } from "./model.js";
import { t } from "./words.js";
import "./pack-maker.css";

/** @import { Entry } from "../../core/storage/library.js" */
/** @import { PackDraft } from "./draft.js" */

/** @param {{ draft: PackDraft, board: Entry }} props */
function Offered({ board, draft }) {
  const isChosen = draft.chosen.includes(board);
  return (
    <li class="card" aria-current={isChosen || undefined}>
      <label class="card-face">
        <input type="checkbox" checked={isChosen} onChange={() => draft.choose(board.id, !isChosen)} />
        <SavedPicture entry={board} />
        <strong>{boardName(board)}</strong>
      </label>
    </li>
  );
}

/** @param {{ draft: PackDraft, board: Entry, index: number }} props */
function Chosen({ board, index, draft }) {
  const [name, par] = [boardName(board), draft.pars[index]];
  const isLast = index === draft.chosen.length - 1;
  return (
    <li class="card">
      <div class="card-face">
        <span class="place">{index + 1}</span>
        <SavedPicture entry={board} />
        <span>
          <strong>{name}</strong>
          {par === "none" && <small class="bad">{t("pack.unwinnable")}</small>}
          {typeof par === "number" && <small>{t("game.par", { par })}</small>}
        </span>
      </div>
      <Button
        look="plain"
        icon="arrowU"
        label={t("pack.earlier", { name })}
        isOff={index === 0}
        onClick={() => draft.move(board.id, -1)}
      />
      <Button
        look="plain"
        icon="arrowD"
        label={t("pack.later", { name })}
        isOff={isLast}
        onClick={() => draft.move(board.id, 1)}
      />
    </li>
  );
}

export function PackMaker() {
  const { services, closeDialog } = usePage();
  const packs = packsOf(services);
  const { draft } = packs;
  useEffect(() => draft.follow(), [draft]);
  const { boards, chosen, fragment, problem } = draft;
  const link = fragment && packs.linkTo({ fragment });
  function play() {
    packs.preview(fragment ?? "");
    closeDialog();
  }
  const foot = (
    <>
      <Button icon="play" isOff={!fragment} onClick={play}>
        {t("mode.play")}
      </Button>
      <Button icon="download" isOff={!link} onClick={() => downloadPack(draft.title.trim() || t("pack"), link ?? "")}>
        {t("download")}
      </Button>
      <CopyButton text={link} label={t("pack.copy")} look="primary" />
    </>
  );
  return (
    <Dialog title={t("pack.make")} look="large">
      <DialogPage foot={foot}>
        <Input
          label={t("pack.title")}
          value={draft.title}
          maxLength={LONGEST_NAME}
          placeholder={t("label.limit", { longest: LONGEST_NAME })}
          onInput={(event) => draft.rename(event.currentTarget.value)}
        />
        <div class="pack-columns">
          <section class="stack">
            <h3>{t("pack.choose")}</h3>
            {boards.length === 0 && <p class="quiet">{t("boards.none")}</p>}
            <ul class="stack">
              {boards.map((board) => (
                <Offered key={board.id} board={board} draft={draft} />
              ))}
            </ul>
          </section>
          <section class="stack">
            <h3>{t("pack.order", { count: chosen.length })}</h3>
            <ol class="stack">
              {chosen.map((board, index) => (
                <Chosen key={board.id} board={board} index={index} draft={draft} />
              ))}
            </ol>
            {problem && <p class="callout">{describeProblem(problem)}</p>}
            {link && link.length > SAFE_LINK_LENGTH && (
              <p class="callout">{t("share.long", { length: link.length })}</p>
            )}
            {chosen.length === 0 && <p class="quiet">{t(draft.canUnclear ? "pack.cleared" : "pack.about")}</p>}
            {(chosen.length > 0 || draft.canUnclear) && (
              <Button look="link" onClick={() => (draft.canUnclear ? draft.unclear() : draft.clear())}>
                {t(draft.canUnclear ? "undo" : "pack.start_again")}
              </Button>
            )}
          </section>
        </div>
      </DialogPage>
    </Dialog>
  );
}
