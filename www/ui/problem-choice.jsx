// Chooses the problem that a program is for.
import { t } from "../i18n/index.js";
import { PROBLEM_NAMES } from "../model/problems.js";
import { Select } from "./controls/fields.jsx";

/** @import { ProblemName } from "../pkg/curlmaze.js" */

/** @param {{ chosen: ProblemName, onChoose: (problem: ProblemName) => unknown }} props */
export const ProblemChoice = ({ chosen, onChoose }) => (
  <Select
    label={t("check.problem")}
    values={PROBLEM_NAMES}
    chosen={chosen}
    name={(name) => t(`problem.${name}`)}
    onChoose={onChoose}
  />
);
