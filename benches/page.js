// The page in Chromium: what a learner waits for, with the CPU slowed as on a cheap phone.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { launchChromium, serve, SITE } from "../tests/support/browser.js";
import { button, goTo, goToTestStart, pasteText, settled } from "../tests/support/page.js";
import { articles, median, printTable, readSource } from "./measure.js";

/** @typedef {import("playwright-core").Page} Page */

const SLOWDOWN = 4;
const ROUNDS = 15;
const SCROLL_FRAMES = 240;
const SHELF_SIZE = 500;
const ENGINE_PART = /wasm|lexicon|difficulty/;
/** Matches once the figures are those of the latest text and marks. */
const RESULT = ".result:not([data-working]) .figures";

/**
 * Runs in the page. Gives the milliseconds from the next event of a type to the frame in which the
 * selector matches; with `changed`, to the frame in which its text has also changed.
 * @param {{ type: string, selector: string, changed?: boolean }} sign
 */
function startTimer({ type, selector, changed }) {
  const before = changed ? document.querySelector(selector)?.textContent : undefined;
  const elapsed = new Promise((resolve, reject) => {
    setTimeout(reject, 60_000, new Error(`${selector} did not follow the ${type}`));
    const check = (/** @type {number} */ start) => {
      const now = document.querySelector(selector)?.textContent;
      if (now === undefined || now === before) requestAnimationFrame(() => check(start));
      // A task posted from a frame's callback runs once the frame is laid out and painted.
      else setTimeout(() => resolve(performance.now() - start));
    };
    addEventListener(type, ({ timeStamp }) => requestAnimationFrame(() => check(timeStamp)), {
      once: true,
      capture: true,
    });
  });
  Object.assign(globalThis, { elapsed });
}

/**
 * @param {Page} page
 * @param {Parameters<typeof startTimer>[0]} sign
 * @param {(round: number) => Promise<unknown>} act
 */
async function latency(page, sign, act, rounds = ROUNDS) {
  const times = [];
  for (let round = 0; round < rounds; round++) {
    await page.evaluate(startTimer, sign);
    await act(round);
    times.push(Number(await page.evaluate("elapsed")));
    await page.waitForTimeout(150);
  }
  return median(times);
}

/**
 * @param {Page} page
 * @param {number} rate
 */
async function slow(page, rate) {
  const session = await page.context().newCDPSession(page);
  await session.send("Emulation.setCPUThrottlingRate", { rate });
  return () => session.send("Emulation.setCPUThrottlingRate", { rate: 1 });
}

/**
 * Gzipped bytes of what the highlights and the test need. The extras that follow are left out.
 * @param {Page} page
 * @param {string} url
 */
async function firstLoad(page, url) {
  await page.addInitScript(() => {
    new MutationObserver((_, observer) => {
      if (!document.querySelector(".text .word")) return;
      Object.assign(globalThis, { highlightedAt: performance.now() });
      observer.disconnect();
    }).observe(document, { childList: true, subtree: true });
  });
  const requests = () =>
    page.evaluate(() => performance.getEntriesByType("resource").map((entry) => entry.toJSON()));
  await page.goto(url);
  const highlightedAt = Number(
    await (await page.waitForFunction(() => Reflect.get(globalThis, "highlightedAt"))).jsonValue(),
  );
  await page.waitForLoadState("networkidle");
  const beforeTest = await requests();
  const needed = beforeTest.filter(({ responseEnd }) => responseEnd <= highlightedAt);
  await goToTestStart(page);
  await button(page, "Start the full test").click();
  await page.locator(".test-prompt").waitFor();
  const files = [...needed, ...(await requests()).slice(beforeTest.length)].map(
    ({ name }) => new URL(name).pathname,
  );

  /** @type {Record<string, number>} */
  const kilobytes = {};
  for (const file of new Set(["index.html", ...files.filter((name) => name.endsWith(".js"))])) {
    const bytes = readFileSync(join(SITE, file));
    const part =
      ENGINE_PART.exec(file)?.[0] ??
      (bytes.includes("model-written") && bytes.includes("distractors")
        ? "item bank"
        : "JS, CSS and HTML");
    for (const name of [part, "all"])
      kilobytes[name] = (kilobytes[name] ?? 0) + gzipSync(bytes, { level: 9 }).length / 1000;
  }
  const engine = needed.filter(({ name }) => ENGINE_PART.test(name));
  return {
    kilobytes,
    ready: highlightedAt - Math.max(...engine.map(({ responseEnd }) => responseEnd)),
    highlightedAt,
  };
}

/**
 * Sends a text that is already in the page, so that moving it there is not timed.
 * @param {Page} page
 * @param {string} text
 * @param {string} selector
 */
async function timePaste(page, text, selector) {
  await pasteText(page, "We like books.");
  const event = await page.evaluateHandle((pasted) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", pasted);
    return { clipboardData, bubbles: true };
  }, text);
  const send = () =>
    event.evaluate((init) => document.body.dispatchEvent(new ClipboardEvent("paste", init)));
  await page.evaluate("longest = 0");
  return latency(page, { type: "paste", selector, changed: selector !== RESULT }, send, 1);
}

/** Runs in the page. Scrolls fast, and gives the time of each frame. */
async function scrollFrames(/** @type {number} */ count) {
  /** @type {number[]} */
  const stamps = [];
  for (let frame = 0; frame <= count; frame++) {
    stamps.push(await new Promise(requestAnimationFrame));
    scrollBy(0, 120);
  }
  return stamps.slice(1).map((stamp, index) => stamp - (stamps[index] ?? 0));
}

/**
 * Opens a full shelf after a reload, so that every text is read from storage and ranked.
 * @param {Page} page
 */
async function timeShelf(page) {
  const news = articles();
  const files = Array.from({ length: SHELF_SIZE }, (_, index) => ({
    name: `${index}.txt`,
    mimeType: "",
    buffer: Buffer.from(`Part ${index}. ${news[index % news.length]}`),
  }));
  await pasteText(page, "We like books.");
  await page.getByLabel("Open files").setInputFiles(files);
  await page.getByText(`${SHELF_SIZE} texts`).first().waitFor();
  await goTo(page, "Read");
  await page.reload();
  await page.locator(RESULT).waitFor();
  return latency(page, { type: "click", selector: ".shelf-chance" }, () => goTo(page, "Shelf"), 1);
}

export default async function () {
  const [article, novel] = [articles()[0] ?? "", readSource("texts/moby-dick.txt")];
  const [browser, site] = await Promise.all([launchChromium(), serve()]);
  try {
    const page = await browser.newPage({ serviceWorkers: "block" });
    const restoreSpeed = await slow(page, SLOWDOWN);
    const { kilobytes, ready, highlightedAt } = await firstLoad(page, site.url);
    const answer = await latency(
      page,
      { type: "keydown", selector: ".test-prompt", changed: true },
      () => page.keyboard.press("1"),
    );
    await button(page, "Stop the test").click();

    await pasteText(page, article);
    await page.locator(".text").press("ArrowRight");
    const mark = await latency(page, { type: "keydown", selector: RESULT }, (round) =>
      page.keyboard.press(round % 2 ? "u" : "k"),
    );
    const card = await latency(page, { type: "keydown", selector: ".card li" }, async () => {
      await page.keyboard.press("Enter");
      await page.evaluate("elapsed");
      await page.keyboard.press("Escape");
    });
    const studyList = await latency(page, { type: "click", selector: ".study-list" }, async () => {
      const summary = page.getByText("What to learn first");
      await summary.click();
      await page.evaluate("elapsed");
      await summary.click();
    });
    await button(page, "Edit").click();
    const keystroke = await latency(page, { type: "keydown", selector: RESULT }, (round) =>
      page.keyboard.press(round % 2 ? " " : "a"),
    );
    await button(page, "Done").click();
    const firstScreen = await timePaste(page, novel, ".text");
    const firstHighlights = await timePaste(page, novel, ".text .word");
    await restoreSpeed();

    await page.evaluate(
      `new PerformanceObserver((list) => list.getEntries().forEach(({ duration }) => (longest = Math.max(longest, duration)))).observe({ type: "longtask" })`,
    );
    const longTexts = [];
    const texts = {
      "Moby-Dick": novel,
      "3 MB in one paragraph": "The old ferry crossed the wide river slowly. ".repeat(70_000),
      "Moby-Dick ten times": novel.repeat(10),
    };
    for (const [name, text] of Object.entries(texts)) {
      const result = await timePaste(page, text, RESULT);
      const frames = await page.evaluate(scrollFrames, SCROLL_FRAMES);
      await page.locator(".text").press("Shift+ArrowRight");
      await page.keyboard.press("u");
      await settled(page);
      longTexts.push({
        Text: name,
        "Paste to result, ms": result,
        "Longest task, ms": Number(await page.evaluate("longest")) || "under 50",
        "Median frame, ms": median(frames),
        "Slowest frame, ms": Math.max(...frames),
        Elements: await page.locator(".text *").count(),
      });
    }

    const shelf = await timeShelf(page);

    printTable("First load, KB gzipped", [kilobytes]);
    const waits = {
      "Download of the engine to first highlights": ready,
      "Start of loading to first highlights": highlightedAt,
      "Answer to next question": answer,
      "Mark in an article to new result": mark,
      "Keystroke in an article to new result": keystroke,
      "Key to a word's meanings": card,
      "Click to the study list": studyList,
      "Paste of a novel to first screen": firstScreen,
      "Paste of a novel to highlights": firstHighlights,
    };
    printTable(
      `The page, main thread slowed ${SLOWDOWN} times`,
      Object.entries(waits).map(([Wait, ms]) => ({ Wait, ms })),
    );
    printTable("Long texts: paste, scroll and mark, at full speed", longTexts);
    printTable("The shelf, at full speed", [
      { Articles: SHELF_SIZE, "Click to ranked, ms": shelf },
    ]);
  } finally {
    await Promise.all([browser.close(), site.close()]);
  }
}
