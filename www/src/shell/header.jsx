// The top of the page: which puzzle, one way in, one way out, and the menu.
import { Button, Choice } from "../core/controls/button.jsx";
import { usePage } from "../core/parts/shell.js";
import { KINDS } from "../core/puzzles/index.js";
import { language } from "../core/words/index.js";
import { FEATURES } from "./features.js";
import { t } from "./words.js";

/** @import { ComponentChildren } from "preact" */
/** @import { Kind } from "../../pkg/curlmaze.js" */
/** @import { BoardDocument } from "../core/document/document.js" */
/** @import { Loader } from "./loader.js" */

/** @param {{ kind: Kind, onKind: (kind: Kind) => void }} props */
export const KindChoice = ({ kind, onKind }) => (
  <Choice label={t("kind")} values={KINDS} chosen={kind} name={(name) => t(`kind.${name}`)} onChoose={onKind} />
);

/** @param {{ onOpen: () => void, children: ComponentChildren }} props */
export function Header({ onOpen, children }) {
  const { openDialog } = usePage();
  return (
    <header>
      <h1>
        <img src="icon.svg" alt="" width={28} height={28} />
        <span>curlmaze</span>
      </h1>
      {children}
      <p class="tagline">{t("tagline")}</p>
      <div class="corner">
        <Button look="plain" icon="open" onClick={onOpen}>
          {t("open")}
        </Button>
        <Button look="plain" icon="share" onClick={() => openDialog("share")}>
          {t("share.title")}
        </Button>
        <Button look="plain" icon="more" onClick={() => openDialog("more")}>
          {t("more")}
        </Button>
      </div>
    </header>
  );
}

/** @param {{ doc: BoardDocument, features: Loader }} props */
export const ModeChoice = ({ doc, features }) => (
  <fieldset class="segments modes" aria-label={t("mode")}>
    {Object.entries(FEATURES).map(
      ([mode, { tab }]) =>
        tab && (
          <Button
            key={mode}
            icon={tab.icon}
            isPressed={mode === doc.mode}
            onPress={() => features.load(mode)}
            onClick={() => doc.setMode(mode)}
          >
            {tab[language()]}
          </Button>
        ),
    )}
  </fieldset>
);
