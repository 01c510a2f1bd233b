import assert from "node:assert/strict";
import { test } from "node:test";
import { useSite } from "../support/browser.js";
import { button, goTo, markWord, openPage, paste, pasteText, settled } from "../support/page.js";

const { browser, url } = await useSite();
const paragraph = (number) =>
  `This is part ${number}. ${"The old ferry crossed the wide river slowly. ".repeat(10)}`;
const BOOK = Array.from({ length: 2500 }, (_, number) => paragraph(number)).join("\n\n");

async function reading(t, text) {
  const page = await openPage(browser, url);
  t.after(() => page.context().close());
  await pasteText(page, text);
  return page;
}
const drawnLength = async (page) => (await page.locator(".text").textContent()).length;
const wordCount = (page) => page.locator(".figures dd").last().textContent();

/** The number of the paragraph in the middle of the screen, once that is drawn. */
async function partOnScreen(page) {
  const found = await page.waitForFunction(
    () =>
      /part (\d+)/.exec(document.elementFromPoint(300, 300).closest(".text p")?.textContent)?.[1],
  );
  return Number(await found.jsonValue());
}

async function scrollToMiddle(page) {
  await page.evaluate(() => scrollTo(0, document.documentElement.scrollHeight / 2));
  await partOnScreen(page);
  // The place is noted once scrolling has rested.
  await page.waitForTimeout(1000);
  return partOnScreen(page);
}

test("three megabytes in one paragraph are counted in full, and only a little is drawn", async (t) => {
  const page = await reading(
    t,
    `${"The old ferry crossed the wide river slowly. ".repeat(69_999)}The old ferry crossed the wide river finally.`,
  );
  assert.equal(await wordCount(page), "560,000");
  assert.ok((await drawnLength(page)) < 30_000);
  await page.waitForFunction(() => {
    scrollTo(0, document.documentElement.scrollHeight);
    return document.querySelector(".text").textContent.endsWith("finally.");
  });
  assert.ok((await drawnLength(page)) < 30_000);
  await markWord(page, "finally", false);
  assert.equal(await page.locator(".text .hard-3").last().textContent(), "finally");
});

test("the place in a book is kept across screens and reloads", async (t) => {
  const page = await reading(t, BOOK);
  const part = await scrollToMiddle(page);
  assert.ok(part > 1000 && part < 1500);
  await page.reload();
  assert.ok(Math.abs((await partOnScreen(page)) - part) <= 1);
  await settled(page);
  // Scrolling back a little brings the menu, so the place is not lost in reaching it.
  await page.mouse.wheel(0, -40);
  await page.waitForFunction(
    () => document.querySelector(".top").getBoundingClientRect().top === 0,
  );
  await goTo(page, "Me");
  await goTo(page, "Read");
  assert.ok(Math.abs((await partOnScreen(page)) - part) <= 1);
});

test("a book is edited a part at a time, and the rest is kept", async (t) => {
  const page = await reading(t, BOOK);
  const before = Number((await wordCount(page)).replace(",", ""));
  const part = await scrollToMiddle(page);
  await button(page, "Edit").dispatchEvent("click");
  const shown = await page.getByRole("textbox").inputValue();
  assert.ok(shown.length < 10_000 && shown.includes(`part ${part}.`));
  await page.keyboard.type("Two words. ");
  await button(page, "Done").click();
  await settled(page);
  assert.equal(Number((await wordCount(page)).replace(",", "")), before + 2);
});

test("a book pasted into the middle of an edit never enters the text box", async (t) => {
  const page = await reading(t, "We like books.");
  await button(page, "Edit").click();
  await paste(page.getByRole("textbox"), BOOK);
  await page.locator(".text").waitFor();
  await settled(page);
  const inserted = await wordCount(page);
  await pasteText(page, `${BOOK}We like books.`);
  assert.equal(inserted, await wordCount(page));
});

test("a text past the limit is refused with the limit, and the last text stays", async (t) => {
  const page = await reading(t, "We like books.");
  await page.evaluate(() => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", "word ".repeat(3_200_001));
    document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
  });
  await page.locator(".notice.error", { hasText: /16(,000,000| million)/ }).waitFor();
  assert.equal(await page.locator(".text").textContent(), "We like books.");
});
