import assert from "node:assert/strict";
import { after, test } from "node:test";
import { launchChromium } from "../support/browser.js";
import * as hosts from "../support/hosts.js";
import { goTo, pasteText, setSize } from "../support/page.js";

const { highlighted, STORY } = hosts;
const browser = await launchChromium();
after(() => browser.close());
// All three differ only in their port, so the browser itself keeps no storage apart.
const site = await hosts.staticHost(hosts.siteFiles());
const [school, stranger] = [await hosts.staticHost({}), await hosts.staticHost({})];
const newPage = (context) =>
  hosts.watchedPage(context, browser, [site.url, school.url, stranger.url]);

async function frameOn(page, host, fragment) {
  host.files["index.html"] = hosts.htmlPage(
    `<script>heard = []; onmessage = ({ data }) => heard.push(data)</script>
    <iframe src="${site.url}#${fragment}" width="1100" height="680"></iframe>`,
  );
  await page.goto(host.url);
  const frame = page.frameLocator("iframe");
  await highlighted(frame);
  return frame;
}

const send = (page, message) =>
  page.evaluate((data) => frames[0].postMessage({ type: "yomeru:set", ...data }, "*"), message);
const heard = (page) => page.evaluate(() => window.heard);
const hear = async (page, wanted) => {
  const find = (fields) =>
    window.heard.find((data) =>
      Object.entries(fields).every(([name, value]) => data[name] === value),
    );
  return (await page.waitForFunction(find, wanted)).jsonValue();
};

test("the named origin sets a text and a learner, and hears figures but no text", async (context) => {
  const page = await newPage(context);
  const frame = await frameOn(page, school, `origin=${school.origin}`);
  await hear(page, { type: "yomeru:ready" });
  await send(page, { text: STORY, learner: { vocabularySize: 20_000 }, theme: "dark" });
  const analysis = await hear(page, { type: "yomeru:analysis", tokenCount: 16, isExample: false });
  assert.ok(analysis.probability > 0.9);
  assert.equal(await frame.locator(".yomeru").getAttribute("data-theme"), "dark");

  await setSize(frame, 4000);
  assert.equal((await hear(page, { type: "yomeru:result" })).size, 4000);
  await pasteText(frame, "My secret is that I like the zebra.");
  await hear(page, { type: "yomeru:analysis", tokenCount: 8 });
  assert.doesNotMatch(JSON.stringify(await heard(page)), /secret|zebra/);
});

test("a bad message gets an error and changes nothing", async (context) => {
  const page = await newPage(context);
  const frame = await frameOn(page, school, `origin=${school.origin}`);
  await send(page, { text: STORY, learner: { vocabularySize: -1 } });
  assert.match((await hear(page, { type: "yomeru:error" })).message, /vocabularySize/);
  assert.doesNotMatch(await frame.locator(".text").innerText(), /ravine/);
  await send(page, { text: STORY });
  await frame.locator(".text", { hasText: "ravine" }).waitFor();
});

test("a page that names itself hears nothing that was saved on the site or at a school", async (context) => {
  const page = await newPage(context);
  await page.goto(site.url);
  await setSize(page, 7770);
  await setSize(await frameOn(page, school, `origin=${school.origin}`), 5550);

  const frame = await frameOn(page, stranger, `origin=${stranger.origin}`);
  assert.equal((await hear(page, { type: "yomeru:analysis" })).isExample, true);
  assert.equal(await frame.locator(".welcome").count(), 1);
  assert.ok((await heard(page)).every(({ type }) => type !== "yomeru:result"));

  await frameOn(page, school, `origin=${school.origin}`);
  assert.equal((await hear(page, { type: "yomeru:result" })).size, 5550);
});

for (const [name, fragment, types] of [
  ["another origin", `origin=${school.origin}&height=auto`, []],
  ["no origin", "height=auto", ["yomeru:height"]],
  ["every origin", "origin=*&height=auto", ["yomeru:height"]],
]) {
  test(`a page that names ${name} is neither told of the learner nor obeyed`, async (context) => {
    const page = await newPage(context);
    const frame = await frameOn(page, stranger, fragment);
    await send(page, { text: STORY });
    await setSize(frame, 4000);
    await highlighted(frame);
    assert.doesNotMatch(await frame.locator(".text").innerText(), /ravine/);
    assert.deepEqual([...new Set((await heard(page)).map(({ type }) => type))], types);
  });
}

test("the reported height follows the content, up to max-height", async (context) => {
  const page = await newPage(context);
  const frame = await frameOn(page, school, "height=auto&max-height=900");
  await hear(page, { type: "yomeru:height", height: 900 });
  await goTo(frame, "Test");
  await frame.locator(".test").waitFor();
  const { height } = await frame.locator(".yomeru").boundingBox();
  assert.ok(height < 900);
  await hear(page, { type: "yomeru:height", height: Math.ceil(height) });
});
