import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import fc from "fast-check";
import { importSource } from "../support/source.js";

const { findApi } = await importSource("www/lib/lms/api.ts");
const { openCourse, scoreOf, timespanOf } = await importSource("www/lib/lms/course.ts");
const { readProgress, writeProgress } = await importSource("www/lib/lms/progress.ts");

const API = { LMSInitialize() {} };
function windowOf(properties = {}) {
  const made = Object.defineProperties({}, Object.getOwnPropertyDescriptors(properties));
  made.parent ??= made;
  return made;
}
const foreignWindow = (properties) =>
  Object.defineProperty(windowOf(properties), "API", {
    get: () => assert.fail("another origin's window throws"),
  });

test("the API is found through parents and openers, past windows of other origins", () => {
  const lms = windowOf({ API });
  assert.equal(findApi(windowOf({ parent: foreignWindow({ parent: lms }) })), API);
  const popup = foreignWindow({ opener: windowOf({ parent: lms }) });
  assert.equal(findApi(windowOf({ parent: popup })), API);
  assert.equal(findApi(windowOf({ API: foreignWindow(), parent: lms })), API);
});

test("the search ends when windows have opened each other", () => {
  const first = windowOf();
  first.opener = foreignWindow({ opener: first });
  assert.equal(findApi(first), undefined);
});

test("the score is the size over 200, from 0 to 100", () => {
  assert.deepEqual([0, 4230, 20_000, 24_000].map(scoreOf), ["0", "21.15", "100", "100"]);
});

test("a session's time is in SCORM's form", () => {
  assert.deepEqual([999, 3_725_000, 1e12].map(timespanOf), ["00:00:00", "01:02:05", "9999:59:59"]);
});

test("an LMS that throws is a failure to report, not a crash", () => {
  const fail = () => assert.fail("the LMS is broken");
  assert.equal(openCourse({ LMSInitialize: fail, LMSGetValue: fail }), undefined);
  const course = openCourse({ LMSInitialize: () => true, LMSSetValue: fail, LMSCommit: fail });
  assert.equal(course.report({ suspendData: "x" }), false);
});

test("what does not fit is reported as a failure and never cut, and the score still goes", () => {
  const held = {};
  const LMSSetValue = (element, value) => ((held[element] = value), "true");
  const course = openCourse({ LMSInitialize: () => "true", LMSSetValue, LMSCommit: () => "true" });
  assert.equal(course.report({ suspendData: "x".repeat(4097), size: 4000 }), false);
  assert.deepEqual([held["cmi.suspend_data"], held["cmi.core.score.raw"]], [undefined, "20"]);
});

test("a full test and a full retake fit, even with words of 20 random letters", async () => {
  const word = fc.string({
    unit: fc.constantFrom(..."abcdefghijklmnopqrstuvwxyz"),
    minLength: 20,
    maxLength: 20,
  });
  const result = fc.constantFrom("correct", "wrong", "unknown");
  const answer = fc.record({ word, result }, { noNullPrototype: true });
  const answers = fc.array(answer, { minLength: 100, maxLength: 100 });
  const fits = async (first, second) => {
    const progress = {
      revision: 999,
      sitting: { form: "full", seed: 2 ** 32 - 1, answers: second },
      result: { form: "full", answers: first, at: 2e12, size: 12_340, low: 11_000, high: 13_990 },
    };
    const written = writeProgress(progress);
    assert.match(written, /^[\w.-]{1,4096}$/);
    assert.deepEqual(await readProgress(written), progress);
  };
  await fc.assert(fc.asyncProperty(answers, answers, fits), { seed: 12, numRuns: 20 });
});

test("suspend_data from the first release still opens, and a damaged copy does not", async () => {
  const fixture = new URL("../fixtures/hosts/suspend-data-1.json", import.meta.url);
  const { written, progress } = JSON.parse(readFileSync(fixture, "utf8"));
  assert.deepEqual(await readProgress(written), progress);
  for (const damaged of [written.slice(0, -2), written.replace("1.", "2."), "{}"]) {
    assert.equal(await readProgress(damaged), undefined);
  }
});
