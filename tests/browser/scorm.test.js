import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { inflateSync } from "node:zlib";
import { launchChromium } from "../support/browser.js";
import * as hosts from "../support/hosts.js";
import { hostPackage, lastCommit, lmsOf } from "../support/lms.js";
import { button, goTo, pasteText, setSize, settled } from "../support/page.js";
import { importSource } from "../support/source.js";

const { answerQuestions, highlighted, notice } = hosts;
const { readProgress } = await importSource("www/lib/lms/progress.ts");
const browser = await launchChromium();
after(() => browser.close());
const moodle = await hostPackage(readFileSync(join(hosts.DIST, "yomeru-scorm.zip")));
const computer = (context) => hosts.watchedPage(context, browser, [moodle.url]);
const FIXTURE = JSON.parse(
  readFileSync(new URL("../fixtures/hosts/suspend-data-1.json", import.meta.url), "utf8"),
);

async function startTest(frame, form = "quick") {
  await goTo(frame, "Test");
  await button(frame, `Start the ${form} test`).click();
}
const savedWords = async (commit) =>
  (await readProgress(commit.suspend_data)).sitting.answers.map(({ word }) => word);

test("a full test is committed answer by answer, resumed elsewhere, and scored", async (context) => {
  const home = await computer(context);
  let frame = await moodle.launch(home);
  await highlighted(frame);
  assert.equal((await lastCommit(home)).lesson_status, "incomplete");
  await startTest(frame, "full");
  const asked = [];
  while (asked.length < 5) {
    asked.push(...(await answerQuestions(frame, 1)));
    assert.deepEqual(await savedWords(await lastCommit(home)), asked);
  }
  const next = await frame.locator(".test-prompt").getAttribute("aria-label");
  await home.evaluate(() => (document.querySelector("iframe").src = "about:blank"));
  await home.waitForFunction(() => window.lms.finishes === 1);
  const commit = await lastCommit(home);
  assert.deepEqual([commit.exit, commit.score], ["suspend", ""]);

  const school = await computer(context);
  frame = await moodle.launch(school, { commit });
  await frame.getByLabel(next, { exact: true }).waitFor();
  asked.push(...(await answerQuestions(frame)));
  await notice(frame, "was sent to your course");
  const last = await lastCommit(school);
  const { result } = await readProgress(last.suspend_data);
  assert.equal(asked.length, 100);
  assert.deepEqual(
    result.answers.map(({ word }) => word),
    asked,
  );
  assert.ok(result.size > 3000 && result.size < 7000, `${result.size} for five known levels`);
  assert.deepEqual([last.lesson_status, Number(last.score)], ["completed", result.size / 200]);
  assert.deepEqual((await lmsOf(school)).refused, []);
});

test("the first release's suspend_data opens, and a retake keeps the score", async (context) => {
  const page = await computer(context);
  const commit = { suspend_data: FIXTURE.written, lesson_status: "completed" };
  const frame = await moodle.launch(page, { commit });
  await frame.getByText("Question 4", { exact: true }).waitFor();
  await answerQuestions(frame, 1);
  const last = await lastCommit(page);
  assert.deepEqual([last.lesson_status, last.score], ["completed", "21.15"]);
  assert.deepEqual((await readProgress(last.suspend_data)).result, FIXTURE.progress.result);
});

test("students who share a computer do not share their work", async (context) => {
  const page = await computer(context);
  let frame = await moodle.launch(page, { student: "ana" });
  await pasteText(frame, hosts.STORY);
  await startTest(frame);
  await answerQuestions(frame, 2);
  const commit = await lastCommit(page);

  frame = await moodle.launch(page, { student: "ben" });
  await highlighted(frame);
  await button(frame, "Take the test").waitFor();
  assert.doesNotMatch(await frame.locator(".text").innerText(), /ravine/);

  frame = await moodle.launch(page, { student: "ana", commit });
  await frame.getByText("Question 3", { exact: true }).waitFor();
  await goTo(frame, "Read");
  await frame.locator(".text", { hasText: "ravine" }).waitFor();
});

test("no text, essay, language or typed size reaches the LMS", async (context) => {
  const page = await computer(context);
  const frame = await moodle.launch(page);
  await pasteText(frame, hosts.STORY);
  await hosts.guessLanguage(frame);
  await hosts.chooseLanguage(frame, "fr");
  await setSize(frame, 19_000);
  await notice(frame, "Take the test to finish it");
  await goTo(frame, "Test");
  await button(frame, "Take the test again").click();
  await button(frame, "Start the quick test").click();
  const [word] = await answerQuestions(frame, 1);

  const { written, commits } = await lmsOf(page);
  const others = written.filter((value) => !/^(yomeru1\.|\d\d:\d\d:\d\d$)/.test(value));
  assert.deepEqual(new Set(others), new Set(["incomplete", "suspend"]));

  const packed = Buffer.from(commits.at(-1).suspend_data.slice("yomeru1.".length), "base64url");
  assert.match(
    `${inflateSync(packed)}`,
    RegExp(
      `^{"revision":2,"sitting":{"form":"quick","seed":\\d+,"answers":{"words":\\["${word}"],"results":"\\d"}}}$`,
    ),
  );
});

test("a failed commit is reported, and what it held is sent later", async (context) => {
  const page = await computer(context);
  let frame = await moodle.launch(page);
  await startTest(frame);
  const asked = await answerQuestions(frame, 1);
  const setDown = (isDown) => page.evaluate((down) => (window.lms.isDown = down), isDown);
  await setDown(true);
  asked.push(...(await answerQuestions(frame, 1)));
  await notice(frame, "did not reach your course");
  await setDown(false);
  asked.push(...(await answerQuestions(frame, 1)));
  await notice(frame, "have now reached your course");
  const commit = await lastCommit(page);
  assert.deepEqual(await savedWords(commit), asked);

  await setDown(true);
  asked.push(...(await answerQuestions(frame, 2)));
  frame = await moodle.launch(page, { commit });
  await frame.getByText("Question 6", { exact: true }).waitFor();
  assert.deepEqual(await savedWords(await lastCommit(page)), asked);
});

test("a new attempt does not inherit the test that this computer holds", async (context) => {
  const page = await computer(context);
  await (
    await moodle.launch(page, { commit: { suspend_data: FIXTURE.written } })
  )
    .getByText("Question 4", { exact: true })
    .waitFor();
  const frame = await moodle.launch(page);
  await notice(frame, "Take the test to finish it");
  await highlighted(frame);
  const { suspend_data, lesson_status, score } = await lastCommit(page);
  assert.deepEqual([suspend_data, lesson_status, score], ["", "incomplete", ""]);
});

test("suspend_data that cannot be read is reported and left alone", async (context) => {
  const page = await computer(context);
  const commit = { suspend_data: "yomeru9.later", lesson_status: "completed" };
  await notice(await moodle.launch(page, { commit }), "cannot be read here");
  const { suspend_data, lesson_status } = await lastCommit(page);
  assert.deepEqual({ suspend_data, lesson_status }, commit);
});

test("nothing is written in review mode", async (context) => {
  const page = await computer(context);
  const commit = { suspend_data: FIXTURE.written, lesson_status: "completed" };
  const frame = await moodle.launch(page, { commit, mode: "review" });
  await notice(frame, "nothing is sent");
  await answerQuestions(frame, 1);
  assert.deepEqual((await lmsOf(page)).written, []);
});

test("the API is found past a frame of another origin, and from a pop-up", async (context) => {
  const frameOf = `<iframe src="${moodle.url}content/index.html" width="900" height="600"></iframe>`;
  const other = await hosts.staticHost({ "index.html": hosts.htmlPage(frameOf) });
  const page = await hosts.watchedPage(context, browser, [moodle.url, other.url]);
  await highlighted((await moodle.launch(page, { src: other.url })).frameLocator("iframe"));
  assert.equal((await lastCommit(page)).lesson_status, "incomplete");

  await moodle.openPlayer(page);
  const opening = page.waitForEvent("popup");
  await page.evaluate(() => void window.open("wrapper.html"));
  await highlighted((await opening).frameLocator("iframe"));
  assert.equal((await lastCommit(page)).lesson_status, "incomplete");
});

test("with no API it says so, carries on, and leaves nothing for the next student", async (context) => {
  const page = await computer(context);
  await page.goto(`${moodle.url}content/index.html`);
  await notice(page, "Your course was not found");
  await settled(page);
  await startTest(page);
  assert.equal((await answerQuestions(page, 2)).length, 2);
  assert.deepEqual(await page.evaluate(() => indexedDB.databases()), []);
});
