import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { load } from "yomeru";
import { serve } from "../support/browser.js";
import { fixturePath } from "../support/files.js";
import { DIST, STORY, temporaryFolder } from "../support/hosts.js";
import { startCommand } from "../support/npm.js";

const COMMAND = join(DIST, "cli/main.js");
const folder = temporaryFolder();
writeFileSync(join(folder, "walk.txt"), STORY);
const yomeru = await load();
const run = (args, input) =>
  spawnSync(process.execPath, [COMMAND, ...args], { cwd: folder, input, encoding: "utf8" });

test("--json gives the library's own figures, for a size or a code", async () => {
  const learner = { vocabularySize: 4000 };
  const expected = await yomeru.analyze(STORY, learner, { threshold: 0.98 });
  for (const who of [
    ["--size", "4,000"],
    ["--code", await yomeru.profileCode(learner)],
  ]) {
    const { stdout } = run(
      ["analyze", "walk.txt", "-", ...who, "--threshold=98%", "--json"],
      STORY,
    );
    const results = JSON.parse(stdout);
    assert.deepEqual(
      results.map(({ file }) => file),
      ["walk.txt", "-"],
    );
    for (const name of ["probability", "coverage", "tokenCount", "words"]) {
      assert.deepEqual(
        results.map((result) => result[name]),
        [expected[name], expected[name]],
      );
    }
  }
});

test("a bad file is named with its cause, and does not stop the rest", () => {
  const paths = ["missing.txt", ".", fixturePath("password.pdf"), "walk.txt"];
  const { status, stdout, stderr } = run(["analyze", ...paths, "--size", "2000"]);
  assert.equal(status, 1);
  assert.match(
    stderr,
    /missing\.txt: There is no such file.*\n.*folder.*\n.*password\.pdf: .*password/,
  );
  assert.match(stdout, /^walk\.txt\n.*95% of the words: .*%\n.* of 16\n {2}Hard words: ravine\n$/);
  const results = JSON.parse(run(["analyze", ...paths, "--size", "2000", "--json"]).stdout);
  assert.deepEqual(
    results.map((result) => "error" in result),
    [true, true, true, false],
  );
});

test("a wrong command line gets one message that names the cause", () => {
  for (const [line, cause] of [
    ["analyze walk.txt", /--size/],
    ["analyze --size 4000", /at least one file/],
    ["analyze walk.txt --size 4.000", /whole number/],
    ["analyze walk.txt --size 99999", /25,?000/],
    ["analyze walk.txt --size 4000 --threshold 95", /0\.98 or 98%/],
    ["analyze walk.txt --size 4000 --model best", /best/],
    ["analyze walk.txt --sise 4000", /--sise/],
    ["walk.txt", /no command/],
    ["--size 4000", /analyze/],
    ["--port http", /port/],
  ]) {
    const { status, stdout, stderr } = run(line.split(" "));
    assert.deepEqual([status, stdout], [2, ""], line);
    assert.match(stderr, cause);
    assert.doesNotMatch(stderr, /\n +at /);
  }
});

test("a busy port gives way to the next, unless it was asked for by name", async (context) => {
  const other = await serve((request, response) => response.end());
  context.after(other.close);
  const { port } = new URL(other.url);
  assert.match(run(["--port", port]).stderr, /is in use/);

  const env = { ...process.env, PORT: port };
  const { url } = await startCommand(context, process.execPath, [COMMAND], { env });
  assert.equal(new URL(url).hostname, "127.0.0.1");
  assert.notEqual(url, other.url);
  assert.match(await (await fetch(url)).text(), /<title>Yomeru/);
  assert.equal((await fetch(`${url}..%2f..%2fpackage.json`)).status, 404);
});
