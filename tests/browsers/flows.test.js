// The main flows in real Firefox and WebKit. A browser that is not installed shows as skipped.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { after, before, describe, test } from "node:test";
import { decode_link, encode_link } from "curlmaze";
import { shareBrowserWithWasmTests } from "../../scripts/lib/browser.js";
import { findFirefox } from "../../scripts/lib/other-browsers.js";
import { ROOT } from "../../scripts/lib/shell.js";
import { serve } from "../../scripts/package/serve.js";
import { fromDrawing } from "../../www/src/core/document/board.js";
import { codeLink, DEEP_IN_C, programFile, sampleFile } from "../page/coding.js";
import { BROWSERS, Visitor } from "./launch.js";

const VERDICT = /^(Accepted|Wrong answer|Time limit|Runtime error|Compile error|Not run|Finished)/;
const ROOM = `#${encode_link({ kind: "maze", board: fromDrawing("S...G ..... ....."), settings: { algorithm: "bfs" } })}`;
const VISIT_MS = 45_000;
const THROWING = `#include <cstdio>
void go(int n) { if (n == 3) throw 1L << 40; go(n + 1); }
int main() { try { go(0); } catch (long far) { printf("%ld", far); } }`;

test("the module's own tests pass in Firefox", {
  skip: !BROWSERS.Firefox.isThere && "Firefox is not installed",
}, () => {
  shareBrowserWithWasmTests({ "moz:firefoxOptions": { binary: findFirefox() } });
  execFileSync("wasm-pack", ["test", "--headless", "--firefox"], { cwd: ROOT, stdio: "pipe" });
});

for (const [name, { isThere }] of Object.entries(BROWSERS)) {
  describe(`in ${name}`, { skip: !isThere && `${name} is not installed` }, () => {
    let visitor, server, root, site;
    before(async () => {
      ({ server, url: root } = await serve(ROOT, 0));
      site = `${root}www/`;
      visitor = await Visitor.in(name);
    });
    after(async () => {
      server.close().closeAllConnections();
      await visitor?.leave();
    });

    /** Follows a link without a reload, so that a runtime is loaded only once. */
    async function judge(source, options, button = "Run my program") {
      await visitor.evaluate((link) => (location.hash = link), codeLink(source, options));
      await visitor.says(/^Ready/);
      await visitor.click(button);
      if (/^Get/.test(await visitor.says(new RegExp(`${VERDICT.source}|^Get the`)))) await visitor.click("Download");
      return visitor.says(VERDICT);
    }
    const output = () => visitor.evaluate(() => document.querySelector(".program-output pre").textContent);

    test("a board is drawn, solved, shared and kept across a reload", async () => {
      await visitor.open(site + ROOM);
      await visitor.says(/4 moves/);
      await visitor.drag([0, 2], [1, 2]);
      await visitor.click("Solve");
      await visitor.says(/8 moves/);
      await visitor.click("Share");
      const link = await visitor.until(() =>
        visitor.evaluate(() => document.querySelector("dialog :is(input, textarea)")?.value),
      );
      assert.deepEqual(decode_link(link).board, fromDrawing("S.#.G ..#.. ....."));
      await visitor.driver.navigate().refresh();
      await visitor.says(/8 moves/);
    });

    test("Back closes a dialog, and then leaves a lesson", async () => {
      const hasDialog = () => visitor.evaluate(() => Boolean(document.querySelector("dialog[open]")));
      await visitor.open(site + ROOM);
      await visitor.says(/4 moves/);
      for (const name of ["Open", "Lessons", "1. What recursion"]) await visitor.click(name);
      await visitor.says(/^Press Next/);
      await visitor.click("More");
      await visitor.until(hasDialog);
      await visitor.evaluate(() => history.back());
      await visitor.until(async () => !(await hasDialog()));
      await visitor.says(/^Press Next/);
      await visitor.evaluate(() => history.back());
      await visitor.says(/4 moves/);
    });

    test("the element shows and plays an answer", async () => {
      await visitor.open(`${root}docs/course-notes.html`);
      await visitor.evaluate(() => document.querySelector("#answer").scrollIntoView());
      await visitor.click("Go to the end", "#answer");
      const status = () => document.querySelector("#answer").shadowRoot.querySelector("[role=status]").textContent;
      assert.match(await visitor.evaluate(status), /4 throws/);
    });

    test("a program runs in each language", async () => {
      await visitor.open(site);
      await visitor.says(/moves|throws/);
      for (const extension of ["js", "py", "c", "cpp", "java"])
        assert.match(await judge(sampleFile(`curling-model.${extension}`)), /^Accepted/, extension);
      assert.match(await judge(programFile("own-maze-chinese-names.java")), /^Accepted/);
      assert.match(await judge(programFile("tour.java")), /^Finished/);
      assert.match(await output(), /\nend\n$/);
      assert.match(await judge("import numpy as np\nprint(np.arange(3).sum())"), /^Finished/);
      assert.equal(await output(), "3\n");
      assert.match(await judge(THROWING), /^Finished/);
      assert.equal(await output(), "1099511627776");
    });

    test("a deep recursion is accepted, and an endless one is not", async () => {
      const verdict = await judge(DEEP_IN_C, { problem: "cses1193" }, "Test my program");
      const canGoDeep = await visitor.evaluate(() => "Suspending" in WebAssembly);
      assert.match(verdict, canGoDeep ? /^Accepted.*input takes/ : /^Accepted.*(input takes|could not be run)/);
      // In Firefox, C on switched stacks may reach the time limit before its limit of calls.
      const verdictFor = (language) =>
        language === "c" && canGoDeep ? /^(Runtime error|Time limit)/ : /^Runtime error/;
      for (const [language, source] of [
        ["javascript", "function f(n) { return f(n + 1) + 1; }\nf(0);"],
        ["java", "class A { public static void main(String[] a) { main(a); } }"],
        ["python", "def f(n):\n    return f(n + 1)\nf(1)"],
        ["c", "#include <stdio.h>\nvoid f(int n) { if (n >= 0) f(n + 1); putchar(n); }\nint main() { f(0); }"],
      ])
        assert.match(await judge(source, { language }), verdictFor(language), language);
    });

    test("the offline copy opens, and runs Python", async () => {
      const isKept = () => visitor.evaluate(() => navigator.serviceWorker.controller?.state === "activated");
      // WebKit has been seen to leave one visit without its worker. A later visit must have it.
      await visitor.until(async () => {
        await visitor.open(site + ROOM);
        return visitor.driver.wait(isKept, VISIT_MS).catch(() => false);
      }, "the service worker");
      assert.match(await judge(sampleFile("marks-model.py"), { problem: "marks" }), /^Accepted/);
      server.close().closeAllConnections();
      await visitor.open(site + ROOM);
      await visitor.says(/moves/);
      assert.match(await judge(sampleFile("curling-model.py")), /^Accepted/);
    });
  });
}
