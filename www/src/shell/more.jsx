// The menu of what few people need, or need seldom.
import { Button } from "../core/controls/button.jsx";
import { Frame } from "../core/controls/dialog.jsx";
import { titleOf } from "../core/parts/names.js";
import { usePage } from "../core/parts/shell.js";
import { chooseLanguage, LANGUAGE_TAGS, LANGUAGES, language } from "../core/words/index.js";
import { MENU } from "./features.js";
import { t } from "./words.js";

/** @import { Language } from "../core/words/index.js" */

/**
 * A copy of a copy is called a copy only once.
 * @param {string} title
 */
const nameOfCopy = (title) =>
  title.includes(t("boards.copy_of", { name: "" })) ? title : t("boards.copy_of", { name: title });

export function MoreMenu() {
  const { services, viewOf, openDialog, closeDialog } = usePage();
  const { workspace, shelf, notices } = services;
  const doc = workspace.document;
  const { game } = viewOf(doc);
  /** @param {() => unknown} act */
  const closing = (act) => () => {
    closeDialog();
    act();
  };
  const duplicate = () => workspace.duplicate(doc, nameOfCopy(titleOf(doc, viewOf(doc))));
  /** @param {Language} tag */
  const switchTo = (tag) =>
    chooseLanguage([tag]).then(
      () => shelf.language.put("", { language: tag }),
      () => notices.tell(["language.failed"]),
    );
  return (
    <Frame title={t("more")} look="menu">
      {game && (
        <Button look="plain" icon="edit" onClick={closing(game.leave)}>
          {t("leave_game")}
        </Button>
      )}
      <Button look="plain" icon="plus" onClick={closing(() => workspace.newBoard())}>
        {t("boards.new")}
      </Button>
      {!game && (
        <Button look="plain" icon="copy" onClick={closing(duplicate)}>
          {t("boards.duplicate")}
        </Button>
      )}
      {MENU.filter(({ leadsToAnswer }) => !(game && leadsToAnswer)).map(({ dialog, icon, label }) => (
        <Button key={dialog} look="plain" icon={icon} onClick={() => openDialog(dialog)}>
          {t(label)}
        </Button>
      ))}
      <fieldset class="segments" aria-label={t("language")}>
        {LANGUAGE_TAGS.map((tag) => (
          <button
            key={tag}
            type="button"
            lang={tag}
            aria-pressed={tag === language()}
            onClick={closing(() => switchTo(tag))}
          >
            {LANGUAGES[tag]}
          </button>
        ))}
      </fieldset>
    </Frame>
  );
}
