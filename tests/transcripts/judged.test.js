// What a judge's compiler and runtime do, and a browser's would not. Each output is what GCC, CPython or Node prints.
import assert from "node:assert/strict";
import { test } from "node:test";
import { testProgram } from "../../www/src/features/code/model/testing.js";
import { means, outcomeOf } from "./outcome.js";
import { runner } from "./runner.js";

const WATCHED = { height: 3, width: 3, side: 20, area: -1 };
/** Long enough that a search of it may need a deep stack. */
const LARGE_INPUT = `300000\n${"#".repeat(2000)}\n`;

const run = (language, source, { input = "7\n8\n", watched = null } = {}) =>
  runner.run({ language, source }, { input, watched, timeLimit: 30_000 }, means.task);

const cpp = (body, head = "") => `#include <bits/stdc++.h>\nusing namespace std;\n${head}\nint main() {\n${body}\n}`;
const c = (body, head = "") => `#include <stdio.h>\n${head}\nint main() {\n${body}\n}`;
const lacks = (kind, name) => ({ end: "lacking", lacks: { kind, name } });
const TEMPLATE = `#include <ext/pb_ds/assoc_container.hpp>
#include <ext/pb_ds/tree_policy.hpp>
#include <sys/resource.h>
using namespace __gnu_pbds;
typedef tree<int, null_type, less<int>, rb_tree_tag, tree_order_statistics_node_update> Ranked;`;

const CASES = {
  cpp: {
    "long has 64 bits": [
      cpp(
        `const long far = 1L << 60; unsigned long int all = ULONG_MAX; long n; vector<int> none; size_t key = size_t(1) << 40;
        scanf("%ld", &n); printf("%ld %lu %ld long\\n", far, all, min(n, LONG_MAX));
        long long last = none.size() - 1; tell(far); cout << last << max(none.size(), 1UL) << ' ' << key << endl;`,
        "void tell(long x) { cout << 'L'; }\nvoid tell(long long x) { cout << 'L'; }",
      ),
      "1152921504606846976 18446744073709551615 7 long\nL-11 1099511627776\n",
    ],
    "a header may come at the top, in a comment, and again later": [
      `/* #include <nothing> */ // nor #include <this>
      #define _USE_MATH_DEFINES
      #include <windows.h>
      #include <cstdio> // /*
      #define SIDE 3
      #include <windows.h>
      #include <cmath>
      int main() { Sleep(1); printf("%d %.2f line %d\\n", SIDE, M_PI, __LINE__); }`,
      "3 3.14 line 8\n",
    ],
    "the headers at the top are precompiled, and others can be asked about": [
      `#include <cstdio>
      #if __has_include(<bits/stdc++.h>) && __has_include("headers.pch")
      int main() { puts("both"); }
      #endif`,
      "both\n",
    ],
    "a size meets a wide number as it does in 64 bits": [
      cpp(
        `string row = "ab"; long at = row.find('x'); size_t far = 1e18; const long one = 1L << 40;
        cout << at << (at < row.size()) << far << " 100% long; row.size() - 1 " << one << endl;`,
        "#define long long long",
      ),
      "-101000000000000000000 100% long; row.size() - 1 1099511627776\n",
    ],
    "a format need not fit its number": [
      `#include <cstdio>\n#include <string>\n#define int long long
      main() { int a = 1, b = 2; printf("é(%d, %d) %lld %ld\\n", a, b, 3, std::string("four").size()); }`,
      "é(1, 2) 3 4\n",
    ],
    "a long that must be the library's is not guessed at": [
      cpp("ldiv_t parts = ldiv(7, 2);\nlong &whole = parts.quot;"),
      lacks("library", "long (64 bits)"),
    ],
    "a throw leaves a recursion": [
      cpp(
        `try { go(0); } catch (char) { puts("no"); } catch (int n) { cout << n; }
        try { try { vector<int>().at(1); } catch (...) { throw; } } catch (const exception &) { cout << 'a'; }
        try { stoi("x"); } catch (const invalid_argument &) { cout << 's' << endl; }
        try { exit(0); } catch (...) { puts("no"); }`,
        "struct Bye { ~Bye() { cout << '~'; } };\nvoid go(int n) {\nBye bye;\nif (n == 2) throw n;\ngo(n + 1);\n}",
      ),
      "~~~2as\n",
    ],
    "a throw that is not caught is named": [
      cpp('throw runtime_error("no");'),
      { end: "crashed", message: "runtime_error was thrown, and not caught" },
    ],
    "a contest template compiles": [
      cpp(
        `int n = 2; bool seen[n][n] = {{0, 0},}, more[n] = {0,}; gp_hash_table<int, int> far; far[3] = __lg(8) + __gcd(4, 6);
        rlimit limit; getrlimit(RLIMIT_STACK, &limit); setrlimit(RLIMIT_STACK, &limit); signal(SIGINT, SIG_IGN);
        cout << seen[1][1] << (1 <= 5 <= n) << far[3] << endl;`,
        TEMPLATE,
      ),
      "015\n",
    ],
    "a tree of GCC's is not here": [cpp("Ranked ranked;", TEMPLATE), lacks("library", "__gnu_pbds")],
    "an error in a template is the program's": [cpp("int n = m;", TEMPLATE), { end: "not_compiled", line: 9 }],
  },
  c: {
    "long has 64 bits": [c('long far = 1L << 40;\nprintf("%ld %lu\\n", far, sizeof far);'), "1099511627776 8\n"],
    "a console call does nothing, unless it is the program's own": [
      c("clrscr(); gotoxy(1, 2); textcolor(7);", '#include <conio.h>\nvoid textcolor(int n) { printf("%d", n); }'),
      "7",
    ],
    "a comment is no main": ["// Call it from main.\nint f(void) { return 1; }", lacks("main", "main")],
    "longjmp leaves a recursion": [
      c(
        'if (setjmp(out)) puts("out");\nelse go(0);',
        "#include <setjmp.h>\njmp_buf out;\nvoid go(int n) { if (n == 3) longjmp(out, 1); go(n + 1); }",
      ),
      "out\n",
    ],
    "arrays count only as far as they are touched": [
      c(
        'int n;\nscanf("%d", &n);\nmap[n][n] = seen[n][0] = 1;\nfar[n][n] = n;\nprintf("%d\\n", far[7][7] + map[7][7] + seen[7][7]);',
        "char map[10002][10002], seen[10002][10002];\nint far[10002][10002];",
      ),
      "8\n",
    ],
    "the heap has a limit": [
      c('char *volatile room = malloc(600 << 20);\nputs(room ? "room" : "none");', "#include <stdlib.h>"),
      "none\n",
    ],
  },
  python: {
    "the usual template for fast input works": [
      `import os, sys\nassert "r" not in sys.stdout.mode and "r" in sys.stdin.mode\nbreakpoint()
os.write(sys.stdout.fileno(), os.read(0, os.fstat(0).st_size))`,
      "7\n8\n",
    ],
    "numpy is loaded": ["import numpy as np\nprint(np.full((2, 2), int(input()))[1, 1] + np.arange(3))", "[7 8 9]\n"],
    "numpy's integers have 64 bits, and all its parts last from run to run": [
      `import numpy as np\nfar = np.zeros(2, int) + (1 << 60)\nnear = np.array([1, 2])\nnear[0] = 10**18
print(far[1], near[0], np.random.randint(1), np.linalg.det(np.eye(2)), np.random.default_rng().integers(1))`,
      "1152921504606846976 1000000000000000000 0 1.0 0\n",
    ],
    "a wait with an end comes to its end": [
      "import queue\ntry: queue.Queue().get(timeout=0.01)\nexcept queue.Empty: print('empty')",
      "empty\n",
    ],
    "a thread that waits for another is not run": [
      "import queue, threading\nline = queue.Queue()\nthreading.Thread(target=line.get).start()\nline.put(1)",
      lacks("library", "threads"),
    ],
  },
  javascript: {
    "standard input exists": ['console.log(require("fs").existsSync("/dev/stdin"))', "true\n"],
    "a long array of numbers fits": ["console.log(new Array(1e7).fill(0).length)", "10000000\n"],
    "a prototype may be added to in every run": [
      'Object.defineProperty(Array.prototype, "last", { get() { return this.at(-1) } })\nconsole.log([7].last)',
      "7\n",
    ],
  },
};

for (const [language, cases] of Object.entries(CASES)) {
  for (const [name, [source, expected]] of Object.entries(cases)) {
    test(`in ${language}, ${name}`, async () => {
      const wanted = typeof expected === "string" ? { end: "finished", output: expected } : expected;
      for (const watched of typeof expected === "string" ? [null, null, WATCHED] : [null]) {
        const ran = await run(language, source, { watched });
        const got = { ...ran, ...ran.complaints[0], log: undefined };
        const compared = Object.fromEntries(Object.keys(wanted).map((key) => [key, got[key]]));
        assert.deepEqual(compared, wanted, JSON.stringify({ ...got, watched }));
      }
    });
  }
}

test("in python, no run leaves anything to a later one", async () => {
  const look = `import collections, fileinput, os, random
print(next(fileinput.input()).strip(), collections.Counter("a")["b"], os.listdir("."), os.environ.get("A"))`;
  const spoil = `import collections, os
collections.Counter.__missing__ = lambda self, key: 1
os.mkdir("left")
os.environ["A"] = "1"`;
  for (const source of [look, look, spoil, look]) {
    const { end, output } = await run("python", source);
    assert.deepEqual([end, output], ["finished", source === look ? "7 0 [] None\n" : ""]);
  }
  const draw = async () => (await run("python", "import random\nprint(random.random())")).output;
  assert.notEqual(await draw(), await draw());
});

test("in python, an array of numpy's is a grid like any other", async () => {
  const source = `import numpy as np
maze = np.array([[0, 0, 1, 0], [1, 0, 0, 0], [0, 1, 1, 0], [0, 0, 0, 0]])
seen = np.zeros(maze.shape, dtype=bool)
def walk(r, c):
    if not (0 <= r < 4 and 0 <= c < 4) or maze[r, c] == 1 or seen[r][c]:
        return None
    if (r, c) == (3, 0):
        return [(r, c)]
    seen[r, c] = True
    for a, b in ((r + 1, c), (r, c + 1), (r - 1, c), (r, c - 1)):
        if rest := walk(a, b):
            return [(r, c)] + rest
print(walk(0, 0))`;
  const { route, story } = await outcomeOf({ source });
  assert.deepEqual([route?.verdict, story.guesses.array, story.shown.names[0]], ["accepted", "maze", "seen"]);
});

const COUNTING = {
  python: (step) =>
    `import sys\nsys.setrecursionlimit(10**7)\ndef count(n):\n  return n and 1 + count(n - ${step})\nprint(count(int(input())))`,
  javascript: (step) =>
    `const count = (n) => n && 1 + count(n - ${step})
    function tell(n) { try { if (n) tell(n - ${step}); else throw 0 } catch (at) { if (at) throw at } }
    const n = parseInt(require("fs").readFileSync(0, "utf8"))\nconsole.log(count(n))\ntell(n)`,
};

for (const [language, counting] of Object.entries(COUNTING)) {
  test(`in ${language}, a deep recursion runs, and an endless one is the program's fault`, async () => {
    assert.equal((await run(language, counting(1), { input: LARGE_INPUT })).output, "300000\n");
    assert.equal((await run(language, counting(1), { input: LARGE_INPUT, watched: WATCHED })).end, "cut");
    for (const input of ["7\n", LARGE_INPUT])
      assert.equal((await run(language, counting(0), { input })).end, "crashed");
  });
}

test("in javascript, a function that would mean something else in a generator is left alone", async () => {
  const read = 'const n = parseInt(require("fs").readFileSync(0, "utf8"))';
  for (const source of [
    "function go(n, far) { var far = far || 0; return n ? go(n - 1, far + 1) : far }",
    "function go(n) { return n && 1 + go(n - 1) }\nconst inner = go; go = (n) => inner(n) + 0",
  ]) {
    const { complaints } = await run("javascript", `${source}\n${read}\nconsole.log(go(n))`, { input: LARGE_INPUT });
    assert.equal(complaints[0]?.lacks?.kind, "stack", source);
  }
});

test("a stack that a large maze of its own fills is not the program's fault", async () => {
  const flood = (side, mark) => `const seen = Array.from({ length: ${side} }, () => Array(${side}).fill(0));
function go(r, c) {
  if (seen[r]?.[c] !== 0) return;
  seen[r][c] = ${mark};
  [[0, 1], [0, -1], [1, 0]].forEach(([a, b]) => go(r + a, c + b));
}
go(0, 0);`;
  assert.equal((await outcomeOf({ source: flood(301, 1) })).run.end, "lacking");
  assert.equal((await outcomeOf({ source: flood(9, 0) })).run.end, "crashed");
});

test("a recursion that no stack here can hold is accepted on what could be run", async () => {
  const source = `const [, ...rows] = require("fs").readFileSync(0, "utf8").trim().split("\\n");
const width = rows[0].length + 1, cells = rows.join("#"), from = [], steps = { U: -width, D: width, L: -1, R: 1 };
const [start, goal] = [cells.indexOf("A"), cells.indexOf("B")], line = [start], route = [];
for (const at of line)
  for (const letter in steps) {
    const to = at + steps[letter];
    if (".B".includes(cells[to]) && !from[to]) from[to] = letter, line.push(to);
  }
const tell = (at) => at === start || [from[at]].forEach((letter) => { tell(at - steps[letter]); route.push(letter); });
if (from[goal]) tell(goal);
console.log(from[goal] ? "YES\\n" + route.length + "\\n" + route.join("") : "NO");`;
  const { report } = await testProgram({ language: "javascript", source }, "cses1193", means);
  assert.deepEqual([report.grade, report.speed.measure, report.speed.isTooSlow], ["accepted", "too_deep", false]);
});
