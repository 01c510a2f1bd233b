// Drives the page as a learner does.

import assert from "node:assert/strict";
import axe from "axe-core";

/** @typedef {import("playwright-core").Page} Page */

/**
 * Opens the page with empty storage and waits for the first result.
 * Any uncaught error fails the test.
 * @param {import("playwright-core").Browser} browser
 * @param {string} url
 */
export async function openPage(browser, url, contextOptions = {}) {
  return openTab(await browser.newContext(contextOptions), url);
}

/**
 * Another tab that shares the context's storage.
 * @param {import("playwright-core").BrowserContext} context
 * @param {string} url
 */
export async function openTab(context, url) {
  const page = await context.newPage();
  page.on("pageerror", (error) => assert.fail(error));
  await page.goto(url);
  await page.locator(".main > *").first().waitFor();
  await settled(page);
  return page;
}

/**
 * Waits until the reader, if it is showing, has the result for its text and learner.
 * @param {Page} page
 */
export const settled = (page) =>
  page.locator(".result[data-working]").waitFor({ state: "detached" });

/**
 * @param {Page | import("playwright-core").Locator} page
 * @param {string} name
 */
export const button = (page, name) => page.getByRole("button", { name, exact: true });

/**
 * @param {Page} page
 * @param {string} screen
 */
export const goTo = (page, screen) => button(page.getByLabel("Main menu"), screen).click();

/**
 * Sends a paste, as the clipboard would, to an element.
 * @param {import("playwright-core").Locator} locator
 * @param {string} text
 */
export const paste = (locator, text) =>
  locator.evaluate((element, pasted) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", pasted);
    const options = { clipboardData, bubbles: true, cancelable: true, composed: true };
    element.dispatchEvent(new ClipboardEvent("paste", options));
  }, text);

/**
 * @param {Page} page
 * @param {string} text
 */
export async function pasteText(page, text) {
  await goTo(page, "Read");
  await button(page, "Paste a text").click();
  await paste(page.getByRole("textbox", { name: "Your text" }), text);
  await page.locator(".text").waitFor({ state: "attached" });
  await settled(page);
}

/**
 * Goes to the test's first screen, whether or not there is a result already.
 * @param {Page} page
 */
export async function goToTestStart(page) {
  await goTo(page, "Test");
  await page.locator(".test").waitFor();
  if (await button(page, "Take the test again").count())
    await button(page, "Take the test again").click();
}

/**
 * Types in a vocabulary size, and returns to the reader.
 * @param {Page} page
 * @param {number} size
 */
export async function setSize(page, size) {
  await goToTestStart(page);
  await page.getByText("I already know my number of words").click();
  await page.getByLabel("Number of word families").fill(`${size}`);
  await button(page, "Use this number").click();
  await button(page, "Start reading").click();
  await settled(page);
}

/**
 * Clicks the first drawn occurrence of a word in the text, highlighted or not.
 * @param {Page} page
 * @param {string} word
 */
export async function clickWord(page, word) {
  await page.locator(".text").waitFor();
  await settled(page);
  const point = await page.locator(".text").evaluate(async (text, wanted) => {
    const walker = document.createTreeWalker(text, NodeFilter.SHOW_TEXT);
    while (walker.nextNode()) {
      const start = (walker.currentNode.nodeValue ?? "").search(new RegExp(`\\b${wanted}\\b`));
      if (start < 0) continue;

      const range = new Range();
      range.setStart(walker.currentNode, start);
      range.setEnd(walker.currentNode, start + wanted.length);
      scrollBy(0, range.getBoundingClientRect().y - innerHeight / 2);
      await new Promise((painted) => requestAnimationFrame(() => setTimeout(painted)));
      const { x, y, width, height } = range.getBoundingClientRect();
      return { x: x + width / 2, y: y + height / 2 };
    }
    throw new Error(`${wanted} is not in the text`);
  }, word);
  await page.mouse.click(point.x, point.y);
  await page.locator(".popover").waitFor();
}

/**
 * @param {Page} page
 * @param {string} word
 * @param {boolean} known
 */
export async function markWord(page, word, known) {
  await clickWord(page, word);
  await button(page, known ? "I know it" : "I don’t know it").click();
  await settled(page);
}

/**
 * What axe finds, in the dark theme and in the light one.
 * @param {Page} page
 */
export async function axeViolations(page) {
  const found = [];
  await page.evaluate(axe.source);
  for (const colorScheme of /** @type {const} */ (["dark", "light"])) {
    await page.emulateMedia({ colorScheme });
    await page.locator(`.yomeru[data-theme=${colorScheme}]`).first().waitFor();
    // This runs in the page, where `axe` is the global that was just added.
    const { violations } = await page.evaluate(() => axe.run({ resultTypes: ["violations"] }));
    for (const { id, nodes } of violations)
      found.push(
        ...nodes.map((node) => `${colorScheme} ${id}: ${node.html} ${node.failureSummary}`),
      );
  }
  return found;
}

/** @param {Page} page */
export const assertAccessible = async (page) => assert.deepEqual(await axeViolations(page), []);
