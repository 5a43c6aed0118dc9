// Code mode. Nothing in this folder is downloaded until it is opened.
import { h } from "preact";
import { en } from "../i18n/code/en.js";
import { zh } from "../i18n/code/zh.js";
import { addCodeMessages } from "../i18n/index.js";
import { textOf } from "../model/texts.js";
import { recognise } from "./languages.js";
import { isTooLong, MOST_SOURCE_BYTES } from "./model/draft.js";
import { Sessions } from "./model/sessions.js";
import { Runner } from "./run/runner.js";
import { Actions, Offer } from "./ui/actions.jsx";
import { Report } from "./ui/report.jsx";
import { replaceProgram, Source, tellTooLong } from "./ui/source.jsx";
import { State, StepLine } from "./ui/state.jsx";
import { CallTree } from "./ui/tree.jsx";
import { statusOf } from "./ui/verdict.js";

/** @import { FunctionComponent } from "preact" */
/** @import { BoardDocument } from "../model/document.js" */
/** @import { ModeView, Props, Services } from "../ui/modes/index.js" */
/** @import { Session } from "./model/session.js" */
/** @typedef {{ doc: BoardDocument, session: Session, sessions: Sessions }} CodeProps */

function loadStyles() {
  const link = Object.assign(document.createElement("link"), {
    rel: "stylesheet",
    href: new URL("code/style.css", import.meta.url),
  });
  document.head.append(link);
  return new Promise((onload, onerror) => Object.assign(link, { onload, onerror }));
}

/**
 * @param {Services} services
 * @returns {Promise<ModeView>}
 */
export async function startCodeMode(services) {
  addCodeMessages({ en, "zh-CN": zh });
  await loadStyles();
  navigator.serviceWorker?.ready.then(({ active }) => active?.postMessage("keep code"));
  const sessions = new Sessions(services, new Runner());
  /** @type {(...parts: FunctionComponent<CodeProps>[]) => (props: Props) => import("preact").ComponentChildren} */
  const place =
    (...parts) =>
    ({ doc }) =>
      parts.map((part) => h(part, { doc, session: sessions.of(doc), sessions }));

  return {
    result: (doc) => statusOf(sessions.of(doc)),
    news(doc) {
      const { outcome, isStale } = sessions.of(doc);
      const hasFindings =
        outcome?.type === "test"
          ? outcome.report.finding
          : outcome?.type === "run" && outcome.hasOwnBoard && !outcome.judgement?.isAccepted;
      return hasFindings && !isStale ? outcome : null;
    },
    Offer: place(Offer),
    Actions: place(Actions),
    Settings: place(Source),
    Details: place(Report, State),
    Tree: place(CallTree),
    Narration: place(StepLine),
    async receive(doc, given) {
      // Its beginning tells a program from a board, and a file may be huge.
      const source = await textOf(given.slice(0, 2 * MOST_SOURCE_BYTES + 4));
      if (source.includes("\0") || !recognise(source)) return false;
      if (isTooLong(source)) tellTooLong(services.notices);
      else replaceProgram({ doc, sessions }, { source: source.replace(/\r\n?/g, "\n") });
      return true;
    },
  };
}
