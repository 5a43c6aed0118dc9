// The words of the element.
import { addWords } from "../core/words/index.js";

export const en = {
  "embed.previous": "Previous board",
  "embed.next": "Next board",
  "embed.failed": "This board cannot be shown.",
  "embed.retry": "The solver did not load. Try again",
};

export const { t } = addWords(en, (language) => import(`./words.${language}.js`));
