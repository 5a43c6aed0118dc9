// Test my program: the checker says what to run, and the sandbox runs it.
import { TIME_LIMIT_MS } from "./running.js";

/** @import { RunRequest, StressReport } from "../../pkg/curlmaze.js" */
/** @import { Complaint, Run } from "../../sandbox/protocol.js" */
/** @import { Entry, Means } from "./running.js" */
/** @typedef {{ report: StressReport, complaints: Complaint[] } | { unfit: Run }} TestOutcome one that is unfit does not compile, or reads nothing */

const RANDOM_CASES_MS = 1500;
export const HEAVY_LIMIT_MS = 10_000;

/**
 * @param {Entry} entry
 * @param {Means} means
 * @param {(request: RunRequest) => void} onRequest
 * @returns {Promise<TestOutcome>}
 */
export async function testProgram(entry, { engine: { tester }, runner, task }, onRequest) {
  const { signal } = task;
  const options = {
    problem: entry.problem,
    duration: RANDOM_CASES_MS,
    timeLimit: TIME_LIMIT_MS,
    heavyTimeLimit: HEAVY_LIMIT_MS,
  };
  /** @type {Map<string, Complaint[]>} for each input on which it failed */
  const complaints = new Map();
  let step = await tester.call("beginTest", [options], { signal });
  for (let isFirst = true; step.run; isFirst = false) {
    onRequest(step.run);
    const { input, timeLimit } = step.run;
    const run = await runner.run(entry, { input, timeLimit, watched: null }, task);
    if (run.end === "not_compiled" || run.end === "cut" || (isFirst && run.end === "finished" && !run.hasRead))
      return { unfit: run };
    if (run.complaints.length > 0) complaints.set(input, run.complaints);
    const errors = [run.errors, ...run.complaints.map(({ message }) => message)].join("\n");
    step = await tester.call("advanceTest", [{ end: run.end, time: run.time, output: run.output, errors }], { signal });
  }
  return { report: step.report, complaints: complaints.get(step.report.finding?.input ?? "") ?? [] };
}
