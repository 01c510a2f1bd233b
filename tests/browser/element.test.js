import assert from "node:assert/strict";
import { after, test } from "node:test";
import { launchChromium } from "../support/browser.js";
import * as hosts from "../support/hosts.js";
import { assertAccessible, setSize } from "../support/page.js";
import { importSource } from "../support/source.js";

const { highlighted, STORY } = hosts;
const { linkAt } = await importSource("www/lib/export/links.ts");
const browser = await launchChromium();
after(() => browser.close());
const site = await hosts.staticHost(hosts.under("yomeru", hosts.siteFiles()));
const blog = await hosts.staticHost({});
const SCRIPT = `<script src="${site.url}yomeru/yomeru-reader.js"></script>`;

/** Opens a page of another origin, which lists the readers' events in `heard`. */
async function openBlog(context, body) {
  blog.files["index.html"] = hosts.htmlPage(body);
  const page = await hosts.watchedPage(context, browser, [site.url, blog.url]);
  await page.addInitScript(() => {
    window.heard = [];
    for (const name of ["ready", "analysis", "result", "error"]) {
      addEventListener(`yomeru-${name}`, ({ target, detail }) =>
        window.heard.push({ name, id: target.id, ...detail }),
      );
    }
  });
  await page.goto(blog.url);
  return page;
}

/** Waits for a reader's next event of this name. */
async function nextEvent(page, name, id = "") {
  const take = ([name, id]) => {
    const index = window.heard.findIndex((event) => event.name === name && event.id === id);
    return index >= 0 && window.heard.splice(index, 1)[0];
  };
  return (await page.waitForFunction(take, [name, id])).jsonValue();
}

test("several readers on a page each show their own text, learner and theme", async (context) => {
  const page = await openBlog(
    context,
    `${SCRIPT}${SCRIPT}
    <yomeru-reader id="low" vocabulary-size="1000" text-title="A walk" threshold="0.98">
      <p>The girl walked slowly
         down the <b>ravine</b>.</p><p>She saw a house.</p>
    </yomeru-reader>
    <yomeru-reader id="high" vocabulary-size="20000" theme="dark" screens="read"
      text="${STORY}"></yomeru-reader>`,
  );
  const [low, high] = [
    await nextEvent(page, "analysis", "low"),
    await nextEvent(page, "analysis", "high"),
  ];
  assert.deepEqual([low.tokenCount, low.threshold, low.isExample], [11, 0.98, false]);
  assert.ok(low.probability < 0.1 && high.probability > 0.9);
  assert.match(await page.locator("#low .text").innerText(), /slowly down the ravine\.\n+She saw/);
  assert.equal(await page.locator("#high .yomeru").getAttribute("data-theme"), "dark");
  assert.equal(await page.locator("#high .menu").count(), 0);
  await assertAccessible(page);
});

test("attributes, properties and content can change at any time", async (context) => {
  const page = await openBlog(
    context,
    `<yomeru-reader>${STORY}</yomeru-reader>
    <script>document.querySelector("yomeru-reader").learner = { vocabularySize: 1000 }</script>${SCRIPT}`,
  );
  const reader = page.locator("yomeru-reader");
  const after = async (change) => (await reader.evaluate(change), nextEvent(page, "analysis"));
  const first = await nextEvent(page, "analysis");
  assert.equal(first.isExample, false);
  const stronger = await after((element) => element.setAttribute("vocabulary-size", "20000"));
  assert.ok(stronger.probability > first.probability + 0.5);
  assert.equal((await after((element) => (element.textContent = "She saw it."))).tokenCount, 3);
  assert.equal(
    (await after((element) => (element.text = "She saw <b>it</b> too."))).tokenCount > 3,
    true,
  );
  assert.equal(await reader.locator(".text").innerText(), "She saw <b>it</b> too.");
  assert.equal((await after((element) => element.setAttribute("threshold", "0.5"))).threshold, 0.5);
  await after((element) => element.parentNode.prepend(element));
  assert.equal(await reader.locator(".text").count(), 1);
});

test("one test serves every reader on a site, unless a reader has its own storage", async (context) => {
  const reader = (id, more = "") => `<yomeru-reader id="${id}" ${more}>${STORY}</yomeru-reader>`;
  const page = await openBlog(
    context,
    SCRIPT + reader("a") + reader("b") + reader("c", 'storage="c"'),
  );
  await nextEvent(page, "ready", "c");
  await setSize(page.locator("#a"), 4000);
  assert.equal((await nextEvent(page, "result", "a")).size, 4000);
  assert.equal((await nextEvent(page, "result", "b")).size, 4000);
  assert.equal(await page.locator("#c .welcome").count(), 1);
  assert.ok(page.workers().length <= 2, "three readers share one worker for each cut of the wasm");
});

test("the host's CSS does not reach a reader, but its theme properties do", async (context) => {
  const page = await openBlog(context, `${SCRIPT}<yomeru-reader>${STORY}</yomeru-reader>`);
  await highlighted(page);
  const look = () =>
    page.locator(".text p, .menu button, .result").evaluateAll((elements) =>
      elements.map((element) => {
        const { font, color, letterSpacing, textTransform, textAlign, direction } =
          getComputedStyle(element);
        return [font, color, letterSpacing, textTransform, textAlign, direction];
      }),
    );
  const before = await look();
  await page.addStyleTag({
    content: `html { font-size: 62.5% } p, button, div { display: none !important }
      * { font: italic 30px cursive; color: red !important; letter-spacing: 9px;
          text-transform: uppercase; text-align: right; direction: rtl }`,
  });
  assert.deepEqual(await look(), before);
  assert.equal(await page.evaluate(() => document.adoptedStyleSheets.length), 0);
  await page.addStyleTag({ content: "yomeru-reader { --yomeru-paper: rgb(1, 2, 3) }" });
  const paper = (element) => getComputedStyle(element).backgroundColor;
  assert.equal(await page.locator(".yomeru").evaluate(paper), "rgb(1, 2, 3)");
});

test("a reader takes an assignment's link", async (context) => {
  const link = linkAt(site.url, { title: "Week 1", texts: [{ title: "", text: STORY }] });
  const page = await openBlog(
    context,
    `${SCRIPT}<yomeru-reader assignment="${link}"></yomeru-reader>`,
  );
  await page.locator(".text", { hasText: "ravine" }).waitFor();
  assert.equal(await page.locator(".assignment").innerText(), "Week 1");
});

test("a wrong attribute is named in place of a result, until it is put right", async (context) => {
  const page = await openBlog(
    context,
    `${SCRIPT}<yomeru-reader vocabulary-size="4.000">${STORY}</yomeru-reader>
    <yomeru-reader id="code" profile-code="nonsense"></yomeru-reader>`,
  );
  assert.match((await nextEvent(page, "error")).message, /vocabulary-size must be digits/);
  assert.match((await nextEvent(page, "error", "code")).message, /code/);
  assert.equal(await page.getByRole("alert").count(), 2);
  assert.equal(await page.locator(".result").count(), 0);
  const reader = page.locator("yomeru-reader").first();
  await reader.evaluate((element) => element.setAttribute("vocabulary-size", "2000"));
  await highlighted(reader);
});
