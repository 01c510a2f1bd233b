// Drives the Teach screen as a teacher does.

import { button, goTo, openPage } from "./page.js";

/** @typedef {import("playwright-core").Page} Page */

/**
 * @param {import("playwright-core").Browser} browser
 * @param {string} url
 */
export async function openTeach(browser, url, contextOptions = {}) {
  const page = await openPage(browser, url, { serviceWorkers: "block", ...contextOptions });
  await goTo(page, "Teach");
  await button(page, "Class view").waitFor();
  return page;
}

/**
 * Waits until every text has its figures.
 * @param {Page} page
 */
export const rated = (page) => page.locator(".teacher:not([data-working])").waitFor();

/**
 * @param {Page} page
 * @param {string} lines
 */
export async function pasteLearners(page, lines) {
  await page.getByLabel("Paste codes").fill(lines);
  await button(page, "Add to the class").click();
  await page.locator(".teacher-report .note").first().waitFor();
}

/**
 * @param {Page} page
 * @param {string} title
 * @param {string} text
 */
export async function addText(page, title, text) {
  await button(page, "Paste a text").click();
  await page.getByRole("dialog").getByLabel("Title").fill(title);
  await page.getByRole("dialog").getByLabel("Text").fill(text);
  await button(page, "Add this text").click();
  await page.getByRole("dialog").waitFor({ state: "detached" });
  await rated(page);
}
