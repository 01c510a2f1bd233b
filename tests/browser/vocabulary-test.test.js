import assert from "node:assert/strict";
import { test } from "node:test";
import { useSite } from "../support/browser.js";
import {
  assertAccessible,
  button,
  goTo,
  goToTestStart,
  markWord,
  openPage,
  paste,
  pasteText,
  setSize,
} from "../support/page.js";
import { answerAll, BANK, question, shownSize } from "../support/sitting.js";

const { browser, url } = await useSite();

async function atStart(t, options) {
  const page = await openPage(browser, url, options);
  t.after(() => page.context().close());
  // The page draws a sitting's seed as one random number; fixing it makes the questions repeatable.
  await page.evaluate(() => {
    const random = crypto.getRandomValues.bind(crypto);
    let seed = 0;
    crypto.getRandomValues = (array) => (array.length === 1 ? array.fill(++seed) : random(array));
  });
  await goToTestStart(page);
  return page;
}

test("the quick test comes first, finds the size, and a retake asks other words and is charted", async (t) => {
  const page = await atStart(t);
  assert.deepEqual(await page.locator(".test-forms h2").allTextContents(), [
    "Quick test",
    "Full test",
  ]);
  await assertAccessible(page);
  await button(page, "Start the quick test").click();
  await question(page, 1);
  await assertAccessible(page);
  const first = await answerAll(page, 4);
  assert.ok(first.length <= 40);
  assert.ok(Math.abs((await shownSize(page)) - 4000) < 1500);
  await page.getByText(/very likely between [\d,]+ and [\d,]+/).waitFor();
  await page
    .getByRole("img", { name: /more than half of the words in [345] of the 20 levels/ })
    .waitFor();

  await button(page, "Take the test again").click();
  await button(page, "Start the quick test").click();
  const second = await answerAll(page, 7);
  assert.deepEqual(
    second.filter((word) => first.includes(word)),
    [],
  );
  await page.getByRole("img", { name: /Your result went from/ }).waitFor();
  await page.getByText("See the numbers").click();
  await assertAccessible(page);

  const latest = await shownSize(page);
  await page
    .getByRole("button", { name: /^Remove the result/ })
    .first()
    .click();
  assert.ok((await shownSize(page)) < latest - 1500);
});

test("the full test asks five words from each of twenty bands", async (t) => {
  const page = await atStart(t);
  await button(page, "Start the full test").click();
  const bands = (await answerAll(page, 8)).map((word) => BANK.get(word).band);
  assert.deepEqual(
    bands.toSorted((a, b) => a - b),
    Array.from({ length: 100 }, (_, index) => Math.floor(index / 5) + 1),
  );
  assert.ok(Math.abs((await shownSize(page)) - 8000) < 1500);
});

test("a test goes on by touch, goes back, resumes after a reload, and can be stopped", async (t) => {
  const page = await atStart(t, { viewport: { width: 320, height: 640 }, hasTouch: true });
  await button(page, "Start the full test").tap();
  await question(page, 1);
  await page.locator(".test-option").first().tap();
  const second = await question(page, 2);
  const options = await page.locator(".test-option").allTextContents();
  await button(page, "I don’t know").tap();
  await question(page, 3);
  assert.equal(await page.getByRole("progressbar").evaluate((bar) => bar.value), 0.02);
  await button(page, "Back").tap();
  assert.equal(await question(page, 2), second);
  await page.reload();
  assert.equal(await question(page, 2), second);
  assert.deepEqual(await page.locator(".test-option").allTextContents(), options);
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 320);

  await button(page, "Stop the test").tap();
  await button(page, "Start the quick test").waitFor();
  await button(page, "Undo").tap();
  assert.equal(await question(page, 2), second);
});

test("a size is taken as people type it, and a bad one is explained", async (t) => {
  const page = await atStart(t);
  await page.getByText("I already know my number of words").click();
  for (const typed of ["", "4.5", "-1", "30000", "many"]) {
    await page.getByLabel("Number of word families").fill(typed);
    await page.keyboard.press("Enter");
    await page.getByRole("alert").getByText("0 to 25,000").waitFor();
  }
  await page.getByLabel("Number of word families").fill("４,２５０");
  await page.keyboard.press("Enter");
  assert.equal(await shownSize(page), 4250);
});

test("scores from a paper test can be pasted, and a missing one is named", async (t) => {
  const page = await atStart(t);
  await page.getByText("I have scores from a paper test").click();
  await paste(
    page.getByLabel("Level 1", { exact: true }),
    `5\t5\t5\t4\t3\t2\t1${"\t0".repeat(12)}\r\n`,
  );
  await button(page, "Use these scores").click();
  await page.getByRole("alert").getByText("Level 20 needs a score").waitFor();
  await assertAccessible(page);
  await page.getByLabel("Level 20").fill("0");
  await page.keyboard.press("Enter");
  assert.ok(Math.abs((await shownSize(page)) - 5000) < 1500);
});

test("a teacher's own items are asked in place of the bank, and their markup stays text", async (t) => {
  const page = await atStart(t);
  const open = (csv) =>
    page
      .locator("input[type=file]")
      .setInputFiles({ name: "items.csv", mimeType: "text/csv", buffer: Buffer.from(csv) });
  const header = "word;sentence;answer;wrong 1;wrong 2;wrong 3\r\n";
  await page.getByText("Use my own questions").click();
  await open(`${header}ferry;We took the ferry.;boat;bus\r\n`);
  await page.getByRole("alert").getByText(/row 2/i).waitFor();
  await open(
    `${header}ferry;We took the <i>old</i> ferry.;<b>boat</b>;bus;road;horse\r\nravine;See the ravine.;valley;bird;song;cake\r\n`,
  );
  await page.getByText("The test now uses your 2 questions.").waitFor();
  await button(page, "Start the full test").click();
  assert.equal(await question(page, 1), "ferry");
  assert.equal(await page.locator(".test-sentence").textContent(), "We took the <i>old</i> ferry.");
  await button(page, "<b>boat</b>").click();
  assert.equal(await question(page, 2), "ravine");
  await button(page, "I don’t know").click();
  assert.equal(await question(page, 3), undefined);
});

test("words marked while reading refine the estimate", async (t) => {
  const page = await atStart(t);
  await setSize(page, 3000);
  const words = ["ravine", "obsequious", "heron", "obsolete", "parsimony", "lethargic"];
  await pasteText(page, `These are the words that we saw on the way: ${words.join(", ")}.`);
  for (const word of words) await markWord(page, word, true);
  await goTo(page, "Test");
  const refined = await page.getByText("With the words that you marked").textContent();
  assert.ok(Number(refined.replace(/\D/g, "")) > 3000);
});
