import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { fileURLToPath, pathToFileURL } from "node:url";
import { strFromU8, unzipSync } from "fflate";
import { launchChromium } from "../support/browser.js";
import * as hosts from "../support/hosts.js";
import { hostPackage, lastCommit } from "../support/lms.js";
import { button, goTo, pasteText } from "../support/page.js";

const { assertCard, exported, highlighted, notice, watchedPage } = hosts;
const browser = await launchChromium();
after(() => browser.close());
const exporter = await hosts.exporterScript();
const site = await hosts.staticHost(
  hosts.under("a/b", { ...hosts.siteFiles(), "exporter.js": exporter }),
);
const SITE = `${site.url}a/b/`;
const BUILT_FILE = pathToFileURL(join(hosts.DIST, "yomeru.html")).href;
const SCHEMA = fileURLToPath(
  new URL("../../../shared/data/scorm-1.2-schemas/manifest.xsd", import.meta.url),
);

const MARKUP = `</script><!--<script>alert(1)</script> & "$&" <img src=x onerror=alert(2)>`;
const item = (word, band) => ({
  band,
  word,
  sentence: `It is a [${word}].`,
  answer: MARKUP,
  distractors: ["one", "two", "three"],
});
const LESSON = {
  title: `</title>${MARKUP} 読める`,
  texts: [{ title: "The walk", text: `${hosts.STORY}\n\n${hosts.STORY} ${MARKUP}` }],
  form: "full",
  items: [item("house", 1), item("ravine", 9)],
  threshold: 0.9,
  l1: "es",
};

async function openTeacher(context) {
  const page = await watchedPage(context, browser, [SITE], { serviceWorkers: "block" });
  await page.goto(SITE);
  await page.addScriptTag({ url: "exporter.js" });
  return page;
}

async function assertLesson(scope) {
  await highlighted(scope);
  assert.equal(await scope.locator(".assignment").innerText(), LESSON.title);
  assert.ok((await scope.locator(".text").innerText()).includes(MARKUP));
  assert.match(await scope.locator(".result").innerText(), /at least 90% of the words/);
  assert.equal(await button(scope, "Teach").count(), 0);
}

test("a link opens its assignment, and a damaged one gives a message", async (context) => {
  const page = await openTeacher(context);
  const link = await page.evaluate((lesson) => globalThis.exporter.makeLink(lesson), LESSON);
  assert.ok(link.startsWith(`${SITE}#assignment=`));
  await page.goto(link);
  await page.locator(".assignment").waitFor();
  await assertLesson(page);
  await assertCard(page, "river", "río");

  await page.goto(link.slice(0, -20));
  await notice(page, "part of it is missing or changed");
  await highlighted(page);
});

test("a snippet shows the assignment on another site, at its own height", async (context) => {
  const teacher = await openTeacher(context);
  const snippet = await teacher.evaluate(
    (lesson) => globalThis.exporter.makeSnippet(lesson),
    LESSON,
  );
  const blog = await hosts.staticHost({ "index.html": hosts.htmlPage(snippet) });
  const page = await watchedPage(context, browser, [SITE, blog.url]);
  await page.goto(blog.url);
  const frame = page.frameLocator("iframe");
  await assertLesson(frame);
  await goTo(frame, "Test");
  await button(frame, "Start the full test").waitFor();
  const { height } = await frame.locator(".yomeru").boundingBox();
  assert.ok(height < 700);
  const fits = (wanted) => document.querySelector("iframe").clientHeight === Math.ceil(wanted);
  await page.waitForFunction(fits, height);
});

test("an offline file made in the browser holds the lesson and its dictionary", async (context) => {
  const path = join(hosts.temporaryFolder(), "week 1.html");
  writeFileSync(path, await exported(await openTeacher(context), "makeOfflineFile", LESSON));
  const url = pathToFileURL(path).href;
  const page = await watchedPage(context, browser, [url], { offline: true });
  await page.goto(url);
  await assertLesson(page);
  assert.equal(await page.title(), LESSON.title);
  await assertCard(page, "river", "río");
});

test("a package made in the browser gives the teacher's own test", async (context) => {
  const zip = await exported(await openTeacher(context), "makeScormPackage", LESSON);
  const dictionaries = Object.keys(unzipSync(zip)).map(
    (path) => /dictionary-(\w\w)-\d/.exec(path)?.[1],
  );
  assert.deepEqual(new Set(dictionaries), new Set([undefined, "en", "es"]));
  await checkManifest(context, zip);

  const moodle = await hostPackage(zip);
  const page = await watchedPage(context, browser, [moodle.url]);
  const frame = await moodle.launch(page);
  await assertLesson(frame);
  await goTo(frame, "Test");
  await button(frame, "Start the full test").click();
  assert.deepEqual(await hosts.answerQuestions(frame), ["house", "ravine"]);
  assert.equal((await lastCommit(page)).lesson_status, "completed");
});

async function checkManifest(context, zip) {
  const { "imsmanifest.xml": bytes, ...others } = unzipSync(zip);
  const listed = [...strFromU8(bytes).matchAll(/<file href="(.*?)"/g)].map(([, path]) => path);
  assert.deepEqual(listed, Object.keys(others));
  const skip = !existsSync(SCHEMA) && "SKIPPED: there is no ../shared/data/scorm-1.2-schemas";
  await context.test("the manifest fits the SCORM 1.2 schemas", { skip }, () => {
    const options = ["--nonet", "--noout", "--schema", SCHEMA, "-"];
    const { status, stderr, error } = spawnSync("xmllint", options, { input: bytes });
    assert.equal(status, 0, `${error ?? stderr}`);
  });
}

test("the built package lists every file that it holds", (context) =>
  checkManifest(context, readFileSync(join(hosts.DIST, "yomeru-scorm.zip"))));

test("the built file works by itself, and says which dictionary it lacks", async (context) => {
  const page = await watchedPage(context, browser, [BUILT_FILE], { offline: true });
  await page.goto(BUILT_FILE);
  await pasteText(page, hosts.STORY);
  await hosts.guessLanguage(page);
  await hosts.chooseLanguage(page, "ja");
  await notice(page, "This copy has no Japanese dictionary");
  await assertCard(page, "ravine", /valley/);
});

test("the built file can copy itself exactly, and names what it cannot make", async (context) => {
  const page = await watchedPage(context, browser, [BUILT_FILE], { offline: true });
  await page.goto(BUILT_FILE);
  await page.evaluate(exporter);
  const copy = await exported(page, "makeOfflineFile");
  assert.ok(copy.equals(readFileSync(new URL(BUILT_FILE))));
  const make = (method) => page.evaluate((name) => globalThis.exporter[name]({ l1: "ko" }), method);
  await assert.rejects(make("makeScormPackage"), /Korean dictionary is not in this copy/);
  await assert.rejects(make("makeLink"), /needs this page to be on the web/);
});

test("a part that does not load gives a message and no file", async (context) => {
  const page = await openTeacher(context);
  await page.route(/-tagger\.js$/, (route) => route.abort());
  const making = page.evaluate(() => globalThis.exporter.makeOfflineFile());
  await assert.rejects(making, /Some parts did not load/);
});
