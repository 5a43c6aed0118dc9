// The boards of one import or one check, each with its answer.
import { useEffect } from "preact/hooks";
import { t } from "../i18n/index.js";
import { Button } from "./controls/button.jsx";
import { PagedList } from "./controls/paged-list.jsx";
import { useShell } from "./shell.js";

/** @import { Kind, Puzzle, Report } from "../pkg/curlmaze.js" */
/** @import { BoardList } from "../model/board-list.js" */

/** @param {{ report: Report }} props */
function Findings({ report: { rows, smallestWrong, mistakes, remarks } }) {
  const { openDialog } = useShell();
  const right = rows.filter(({ expected, actual }) => expected === actual).length;
  const isAllRight = right === rows.length && remarks.length === 0;
  const verdict = /** @type {const} */ (["check.no_mistake", "check.one_mistake"])[mistakes.length];
  return (
    <div class="stack findings" aria-live="polite">
      <p class="strong">{t(isAllRight ? "check.all_right" : "check.count", { right, total: rows.length })}</p>
      {smallestWrong !== null && <p>{t(verdict ?? "check.some_mistakes")}</p>}
      {mistakes.map((mistake) => (
        <p key={mistake} class="callout">
          {t(`mistake.${mistake}`)}
        </p>
      ))}
      {remarks.map(({ code, details }) => (
        <p key={code}>{t(`remark.${code}`, details)}</p>
      ))}
      <Button look="link" onClick={() => openDialog("check")}>
        {t("check.again")}
      </Button>
    </div>
  );
}

/** @type {(list: BoardList, index: number) => { look?: string, content: import("preact").ComponentChildren }} */
function rowOf(list, index) {
  const judged = list.report?.rows[index];
  if (judged) {
    const values = { expected: judged.expected, actual: judged.actual ?? "–" };
    const isRight = judged.actual === judged.expected;
    return { look: isRight ? undefined : "wrong", content: t(isRight ? "check.right" : "check.wrong", values) };
  }
  const { kind, board } = /** @type {Puzzle} */ (list.puzzles[index]);
  const content = (
    <>
      {answerOf(list, kind, list.answerAt(index))}
      <span class="aside">{`${board.width}×${board.height}`}</span>
    </>
  );
  return { content };
}

/** @type {(list: BoardList, kind: Kind, count: number | null) => string} */
function answerOf({ isSolving, limit }, kind, count) {
  if (count === null) return isSolving ? "…" : t("list.unknown");
  if (count >= 0) return t(`count.${kind}`, { count });
  return limit ? t("list.none_within", { limit }) : t("list.none");
}

/** @param {{ list: BoardList }} props */
export function BoardListPanel({ list }) {
  useEffect(() => list.follow(), [list]);
  const { index, isRowOnShow, puzzles, report } = list;
  return (
    <>
      {report && <Findings report={report} />}
      <h3>{t(isRowOnShow ? "list.position" : "list.edited", { number: index + 1, total: puzzles.length })}</h3>
      <div class="board-list">
        <PagedList
          label={t("list.boards")}
          count={puzzles.length}
          current={isRowOnShow ? index : -1}
          around={index}
          row={(row) => rowOf(list, row)}
          onPick={(row) => list.pick(row)}
        />
      </div>
    </>
  );
}
