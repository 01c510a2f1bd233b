import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { useSite } from "../support/browser.js";
import { assertAccessible, button, goTo, openPage } from "../support/page.js";
import { importSource } from "../support/source.js";

const { browser, url } = await useSite();
const { me } = await importSource("www/messages/me.ts");
const essay = (name) =>
  readFileSync(new URL(`../fixtures/essays/${name}.txt`, import.meta.url), "utf8");

const picker = (page) => page.getByLabel("First language", { exact: true });
const box = (page) => page.getByLabel("Something that you wrote");
const verdict = (page) => page.locator(".language-verdict");

async function openMe(context, options) {
  const page = await openPage(browser, url, options);
  context.after(() => page.context().close());
  await goTo(page, "Me");
  await picker(page).waitFor();
  return page;
}

async function guess(page, text) {
  if (!(await box(page).count())) await button(page, "Guess it from my writing").click();
  await box(page).fill(text);
  await button(page, "Guess my language").click();
}

/** All that the browser keeps for the site, and the records in the backup that the page offers. */
async function everythingKept(page) {
  const [file] = await Promise.all([
    page.waitForEvent("download"),
    button(page, me.saveBackup).click(),
  ]);
  return JSON.stringify([
    readFileSync(await file.path(), "utf8"),
    await page.context().storageState({ indexedDB: true }),
    await page.evaluate(() => [{ ...sessionStorage }, history.state, location.href]),
  ]);
}

test("a chosen language is kept", async (context) => {
  const page = await openMe(context);
  await picker(page).selectOption("tr");
  assert.match(await everythingKept(page), /"tr"/);
  await page.reload();
  await goTo(page, "Me");
  assert.equal(await picker(page).inputValue(), "tr");
});

test("the model is not even fetched until the learner asks for a guess", async (context) => {
  const page = await openMe(context);
  const isFetched = () =>
    page.evaluate(() =>
      performance.getEntriesByType("resource").some(({ name }) => /-first-language\./.test(name)),
    );
  await button(page, "Guess it from my writing").click();
  await box(page).fill(essay("fr"));
  assert.equal(await isFetched(), false);
  await button(page, "Guess my language").click();
  await verdict(page).waitFor();
  assert.equal(await isFetched(), true);
});

test("shows three languages with their marks, and one key accepts", async (context) => {
  const page = await openMe(context, { viewport: { width: 320, height: 640 } });
  const text = `<b>Bikes</b> 😀 ${essay("fr")}`;
  await guess(page, text);
  assert.equal(await verdict(page).textContent(), "Your first language is probably French");
  assert.equal(await page.locator(".language-ranking li").count(), 3);
  const marks = () => page.locator(".language-essay mark").allTextContents();
  const french = await marks();
  assert.ok(french.includes("exemple"), french.join());
  const shown = await page.locator(".language-essay").evaluate((element) => {
    const parts = [...element.childNodes].filter(({ nodeName }) => nodeName !== "SMALL");
    return parts.map(({ textContent }) => textContent).join("");
  });
  assert.equal(shown, text);
  assert.ok(await page.locator(".main").evaluate((main) => main.scrollWidth <= main.clientWidth));
  await assertAccessible(page);

  await page.keyboard.press("Tab");
  assert.equal(await page.locator(":focus").getAttribute("aria-label"), "Use French");
  await page.getByLabel("Show the marks for").getByRole("button").nth(1).click();
  assert.notDeepEqual(await marks(), french);
  await button(page, "Use French").press("Enter");
  await page.getByText("Your first language is now French.").waitFor();
  assert.equal(await picker(page).inputValue(), "fr");
});

test("says plainly when it cannot tell, and keeps the text for another try", async (context) => {
  const page = await openMe(context);
  for (const [text, message] of [
    ["", "put some of your writing in the box"],
    ["I am agree with you.", "We cannot tell: this is too short"],
    [essay("not-english"), "We cannot tell: this does not look like English"],
    ["word ".repeat(20_001), "This text is too long"],
  ]) {
    await guess(page, text);
    await page.getByRole("status").getByText(message).waitFor();
    assert.equal(await box(page).inputValue(), text);
  }
  await assertAccessible(page);
  await guess(page, essay("native"));
  assert.equal(await verdict(page).textContent(), "We cannot tell from this text");
  await button(page, "Change the text").click();
  assert.equal(await box(page).inputValue(), essay("native"));
});

test("the essay and an unaccepted guess are never stored, exported or sent", async (context) => {
  const page = await openMe(context);
  const sent = [];
  page.on("request", (request) => sent.push(`${request.method()} ${request.url()}`));
  const [language, words] = [/\\?"fr\\?"|French/, /environnement|bicycle/];
  await guess(page, essay("fr"));
  await verdict(page).waitFor();
  const unaccepted = await everythingKept(page);
  assert.doesNotMatch(unaccepted, language);
  assert.doesNotMatch(unaccepted, words);
  assert.equal(await picker(page).inputValue(), "en");

  await button(page, "Use French").click();
  const accepted = await everythingKept(page);
  assert.match(accepted, language);
  assert.doesNotMatch(accepted, words);
  await button(page, "Guess it from my writing").click();
  assert.equal(await box(page).inputValue(), "");
  assert.deepEqual(
    sent.filter((request) => !/^GET [^?]+\.js$/.test(request)),
    [],
  );
});
