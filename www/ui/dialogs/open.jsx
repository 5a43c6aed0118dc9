// The one place to open things from.
import { t } from "../../i18n/index.js";
import { Choice } from "../controls/button.jsx";
import { Dialog } from "../controls/dialog.jsx";
import { usePage } from "../shell.js";

/** @import { IconName } from "../controls/icon.jsx" */
/** @import { Source } from "../shell.js" */

/** @type {Record<Source, IconName>} */
const ICONS = {
  examples: "examples",
  lessons: "learn",
  levels: "levels",
  generate: "generate",
  import: "import",
  boards: "boards",
};
export const SOURCES = /** @type {Source[]} */ (Object.keys(ICONS));

/** @param {{ source: Source, children: import("preact").ComponentChildren }} props */
export function OpenDialog({ source, children }) {
  const tabs = (
    <Choice
      look="sources"
      label={t("open")}
      values={SOURCES}
      chosen={source}
      name={(name) => t(`open.${name}`)}
      icon={(name) => ICONS[name]}
      onChoose={usePage().openDialog}
    />
  );
  return (
    <Dialog title={t(`open.${source}`)} look="large with-sources" tabs={tabs}>
      {children}
    </Dialog>
  );
}
