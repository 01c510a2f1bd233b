// The class view in Chromium: 200 learners by 50 articles, from the click to the painted grid.

import { load } from "yomeru";
import { launchChromium, serve } from "../tests/support/browser.js";
import { button, goTo } from "../tests/support/page.js";
import { openTeach, rated } from "../tests/support/teacher.js";
import { articles, median, printTable } from "./measure.js";

/** @typedef {import("playwright-core").Page} Page */

const [LEARNERS, TEXTS, ROUNDS] = [200, 50, 5];

/** Runs in the page. From the next click or key until the figures are whole again and painted. */
function watch() {
  const outcome = new Promise((resolve) => {
    let [start, last, longest, hasWorked] = [0, 0, 0, false];
    function frame() {
      const now = performance.now();
      [longest, last] = [Math.max(longest, now - last), now];
      if (!hasWorked || document.querySelector(".teacher[data-working]"))
        requestAnimationFrame(frame);
      else
        setTimeout(() =>
          resolve([performance.now() - start, Math.max(longest, performance.now() - now)]),
        );
    }
    const observer = new MutationObserver(() => {
      hasWorked = !!document.querySelector(".teacher[data-working]");
      if (hasWorked) observer.disconnect();
    });
    observer.observe(document.body, { subtree: true, childList: true, attributes: true });
    const listening = new AbortController();
    const begin = (/** @type {Event} */ { timeStamp }) => {
      listening.abort();
      start = last = timeStamp;
      requestAnimationFrame(frame);
    };
    for (const type of ["click", "keydown"])
      addEventListener(type, begin, { capture: true, signal: listening.signal });
  });
  Object.assign(globalThis, { outcome });
}

/**
 * @param {Page} page
 * @param {string} Action
 * @param {() => Promise<unknown>} before
 * @param {() => Promise<unknown>} act
 */
async function measure(page, Action, before, act) {
  /** @type {[number, number][]} */
  const rounds = [];
  for (let round = 0; round < ROUNDS; round++) {
    await before();
    await page.evaluate(watch);
    await act();
    rounds.push(await page.evaluate("outcome"));
  }
  const [ms, longest] = [median(rounds.map(([all]) => all)), median(rounds.map(([, one]) => one))];
  return { Action, ms, "Longest frame, ms": longest };
}

/** Codes as a real test gives them, with a range and a curve, from learners of many sizes. */
async function codes() {
  const yomeru = await load();
  const { words } = await yomeru.analyze(articles().slice(0, 5).join("\n\n"), {
    vocabularySize: 0,
  });
  const listed = words.filter(({ kind, band }) => kind === "listed" && band && band > 1);
  const lines = [];
  for (let index = 0; index < LEARNERS; index++) {
    /** @type {import("yomeru").Learner["answers"]} */
    const answers = listed.slice(index, index + 40).map(({ headword, band }) => ({
      word: headword,
      result: (band ?? 0) <= 2 + (index % 7) ? "correct" : "unknown",
    }));
    lines.push(`Learner ${index + 1} ${await yomeru.profileCode({ answers })}`);
  }
  yomeru.close();
  return lines.join("\n");
}

export default async function () {
  const files = articles()
    .slice(0, TEXTS)
    .map((text, index) => ({ name: `${index}.txt`, mimeType: "", buffer: Buffer.from(text) }));
  const lines = await codes();
  const [browser, site] = await Promise.all([launchChromium(), serve()]);
  try {
    const page = await openTeach(browser, site.url);
    await page.getByLabel("Open files").setInputFiles(files);
    await page.getByText(`Added ${TEXTS} texts.`).waitFor();

    async function emptyClass() {
      const remove = button(page, "Remove all learners");
      if (await remove.count()) await remove.click();
      await page.getByLabel("Paste codes").fill(lines);
      await rated(page);
    }
    const rows = [
      await measure(page, "Paste the codes", emptyClass, () =>
        button(page, "Add to the class").click(),
      ),
      await measure(
        page,
        "Open the saved class after a reload",
        () =>
          goTo(page, "Read")
            .then(() => page.reload())
            .then(() => page.locator(".text").waitFor()),
        () => goTo(page, "Teach"),
      ),
    ];
    await page.locator("[data-text]").first().click();
    await page.getByLabel("Text", { exact: true }).focus();
    const pause = () => page.waitForTimeout(600);
    rows.push(
      await measure(page, "Type a letter in one text", pause, () => page.keyboard.press("a")),
    );
    printTable(`Class view, ${LEARNERS} learners by ${TEXTS} articles`, rows);
  } finally {
    await browser.close();
    site.close();
  }
}
