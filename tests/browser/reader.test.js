import assert from "node:assert/strict";
import { test } from "node:test";
import { useSite } from "../support/browser.js";
import {
  assertAccessible,
  button,
  clickWord,
  goTo,
  markWord,
  openPage,
  paste,
  pasteText,
  setSize,
  settled,
} from "../support/page.js";

const { browser, url } = await useSite();
const ARTICLE =
  "We walked to the house by the river.\n\nA ravine lay behind it, and an obsequious man sold bread there.";

async function reader(t, options) {
  const page = await openPage(browser, url, options);
  t.after(() => page.context().close());
  return page;
}
const highlighted = (page) => page.locator(".text .word:not(.hard-0)").allTextContents();
const announced = (page) => page.locator(".result > [role=status]").textContent();
const figure = (page, name) =>
  page.locator(".figures > div", { hasText: name }).locator("dd").textContent();
const focusedText = (page) => page.evaluate(() => document.activeElement.textContent);

test("a first visit shows the sample, marked for a labelled example learner", async (t) => {
  const page = await reader(t);
  assert.ok((await highlighted(page)).includes("heron"));
  assert.match(
    await page.locator(".welcome").textContent(),
    /example learner who knows 3,000 words/,
  );
  assert.match(await page.locator(".reader-heading").textContent(), /model-written/);
  assert.match(await announced(page), /\d+% is the chance that this learner knows at least 95%/);
  await assertAccessible(page);
  await button(page, "Take the test").click();
  await button(page, "Start the quick test").waitFor();
});

test("the three strengths of highlight differ in more than colour", async (t) => {
  const page = await reader(t);
  const lines = await page
    .locator(".legend > span")
    .evaluateAll((spans) =>
      spans
        .map((span) => getComputedStyle(span))
        .map((style) => `${style.textDecorationStyle} ${style.textDecorationThickness}`),
    );
  assert.equal(new Set(lines).size, 3);
});

test("the figures are the library's for the same text and learner", async (t) => {
  const yomeru = await (await import("yomeru")).load();
  t.after(yomeru.close);
  const expected = await yomeru.analyze(
    ARTICLE,
    { vocabularySize: 6000 },
    { thresholds: [0.95, 0.98] },
  );
  const page = await reader(t);
  await setSize(page, 6000);
  await pasteText(page, ARTICLE);
  const shown = [
    await figure(page, "With a little help"),
    await figure(page, "With no help"),
    await figure(page, "Words known"),
  ];
  [...expected.probabilities, expected.coverage.mean].forEach((value, index) => {
    assert.ok(
      Math.abs(Number(shown[index].replace(/[<>%]/g, "")) - 100 * value) <= 1,
      `${shown[index]} for ${value}`,
    );
  });
  assert.equal(await figure(page, "Words in the text"), `${expected.tokenCount}`);
  assert.equal(await page.locator(".welcome").count(), 0);
});

test("typing updates the highlights and the result, and the edit survives a reload", async (t) => {
  const page = await reader(t);
  await pasteText(page, "We like the old house.");
  await button(page, "Edit").click();
  await page.keyboard.type("An obsequious man came. ");
  await page.locator(".editor .hard-3", { hasText: "obsequious" }).waitFor();
  await settled(page);
  assert.equal(await figure(page, "Words in the text"), "9");
  await assertAccessible(page);
  await page.reload();
  assert.equal(
    await page.locator(".text").textContent(),
    "An obsequious man came. We like the old house.",
  );
});

test("a paste anywhere opens the text, and undo brings the last one back", async (t) => {
  const page = await reader(t);
  await pasteText(page, ARTICLE);
  await paste(page.locator("body"), "This is another text.");
  await page.getByText("This is another text.").waitFor();
  await button(page, "Undo").click();
  await page.locator(".text", { hasText: "ravine" }).waitFor();
});

test("opening the paste box and leaving it keeps the text", async (t) => {
  const page = await reader(t);
  await pasteText(page, ARTICLE);
  await button(page, "Paste a text").click();
  await button(page, "Cancel").click();
  assert.match(await page.locator(".text").textContent(), /ravine/);
});

test("an empty or foreign text gets a message and no number", async (t) => {
  const page = await reader(t);
  await pasteText(page, "今日はとても良い天気ですね。私は公園へ行きました。");
  assert.match(await announced(page), /does not look like English/);
  await pasteText(page, " \n ");
  assert.match(await announced(page), /Paste or type a text/);
  assert.equal(await page.locator(".result-figure").count(), 0);
  await pasteText(page, ARTICLE);
  assert.match(await announced(page), /%/);
});

test("markup in a text stays text", async (t) => {
  const page = await reader(t);
  const text = "We saw <img src=x onerror=alert(1)> and <b>the house</b> by the river on that day.";
  await pasteText(page, text);
  assert.equal(await page.locator(".text").textContent(), text);
  assert.equal(await page.locator(".text :is(img, b)").count(), 0);
});

test("a damaged word is flagged", async (t) => {
  const page = await reader(t);
  await pasteText(page, "It is dicult to see the house from here.");
  await page.locator(".text .hard-damaged").first().click();
  assert.match(await page.locator(".popover").textContent(), /looks like a broken word/);
});

test("words marked unknown stay highlighted after a reload, whatever their band, and can be undone", async (t) => {
  const page = await reader(t);
  await pasteText(page, "The bank sold a zorbing pass.");
  const before = await figure(page, "Words known");
  await markWord(page, "bank", false);
  const after = await figure(page, "Words known");
  assert.ok(parseFloat(after) < parseFloat(before) - 10);
  await button(page, "Undo").click();
  await settled(page);
  assert.equal(await figure(page, "Words known"), before);
  assert.ok(!(await highlighted(page)).includes("bank"));

  await markWord(page, "bank", false);
  await markWord(page, "zorbing", false);
  await page.reload();
  await page.locator(".text .word").first().waitFor();
  assert.deepEqual(await page.locator(".text .hard-3").allTextContents(), ["bank", "zorbing"]);

  await goTo(page, "Words");
  await button(page, "Remove the mark from “bank”").waitFor();
  await assertAccessible(page);
  await button(page, "Remove the mark from “bank”").click();
  await goTo(page, "Read");
  await settled(page);
  assert.ok(!(await highlighted(page)).includes("bank"));
});

test("the keyboard alone reaches hard words and easy ones, opens the card and marks", async (t) => {
  const page = await reader(t);
  await pasteText(page, ARTICLE);
  for (let presses = 0; !(await page.locator(".text:focus").count()); presses++) {
    assert.ok(presses < 15, "Tab reaches the text");
    await page.keyboard.press("Tab");
  }
  await page.keyboard.press("ArrowRight");
  assert.equal(await focusedText(page), "ravine");
  await page.keyboard.press("ArrowRight");
  assert.equal(await focusedText(page), "obsequious");
  await page.keyboard.press("Enter");
  await page.getByRole("dialog", { name: "obsequious" }).waitFor();
  await assertAccessible(page);
  await page.keyboard.press("Escape");
  assert.equal(await focusedText(page), "obsequious");
  await page.keyboard.press("k");
  await page.keyboard.press("Shift+ArrowRight");
  assert.equal(await focusedText(page), "man");
  await page.keyboard.press("u");
  assert.deepEqual(await highlighted(page), ["ravine", "man"]);
  await page.keyboard.press("Control+z");
  await settled(page);
  assert.deepEqual(await highlighted(page), ["ravine"]);
});

test("the research panel sets the threshold and compares the three models", async (t) => {
  const page = await reader(t);
  await page.getByText("Charts", { exact: true }).click();
  await page.getByText("Research settings").click();
  await page.getByRole("slider").fill("90");
  await page.getByRole("img", { name: /of the chance is at 90% or more/ }).waitFor();
  assert.match(await announced(page), /at least 90%/);
  assert.match(
    await page.getByRole("row").filter({ hasText: "100%" }).last().textContent(),
    /100%/,
  );
  for (const model of ["Smooth", "Level score", "Cut-off"]) {
    await page.getByRole("row", { name: new RegExp(`${model}.*%.*%`) }).waitFor();
  }
  await assertAccessible(page);
  await page.getByRole("radio", { name: "Cut-off" }).check();
  await settled(page);
  assert.match(await page.locator(".result-figure").textContent(), /^(>99%|<1%)$/);
  await button(page, "Use the normal settings").click();
  await settled(page);
  assert.match(await announced(page), /at least 95%/);
});

test("at 320 px every screen fits, and the result is a sheet", async (t) => {
  const page = await reader(t, { viewport: { width: 320, height: 568 }, hasTouch: true });
  const assertFits = async (where) =>
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 320, where);
  await clickWord(page, "ferry");
  await assertFits("card");
  await page.locator(".result-bar").tap();
  await page.getByText("With no help").waitFor();
  await assertAccessible(page);
  for (const [screen, sign] of [
    ["Test", "Start the full test"],
    ["Me", "Remove everything"],
  ]) {
    await goTo(page, screen);
    await button(page, sign).waitFor();
    await assertFits(screen);
  }
});

test("Back returns to the last screen, and the URL never changes", async (t) => {
  const page = await reader(t);
  await goTo(page, "Me");
  await button(page, "Dark").click();
  assert.equal(page.url(), url);
  await page.goBack();
  await page.locator(".yomeru[data-theme=dark] .text").waitFor();
});
