// Drives the shelf as a learner does.

import { button } from "./page.js";

export const upload = (name, content) => ({ name, mimeType: "", buffer: Buffer.from(content) });

/** Chooses files, and waits until the last has been dealt with. */
export async function openFiles(page, files) {
  for (const close of (await page.locator(".notice .close").all()).reverse()) await close.click();
  await page.getByLabel("Open files").setInputFiles(files);
  await page
    .locator(".notice", { hasNotText: /^Opening/ })
    .first()
    .waitFor();
}

/** The shelf's titles, once they are in order. */
export async function shelfTitles(page) {
  // A real click would first scroll up to the menu, and so move the reading position.
  await button(page.getByLabel("Main menu"), "Shelf").dispatchEvent("click");
  await page.getByText(/The shelf holds|Your shelf is empty/).waitFor();
  return page.locator(".shelf-open").allTextContents();
}

export const cardOf = (page, title) => page.locator(".shelf-card", { hasText: title });

export const errorsOn = (page) => page.locator(".notice.error").allTextContents();
