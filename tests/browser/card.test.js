import assert from "node:assert/strict";
import { test } from "node:test";
import { useSite } from "../support/browser.js";
import { assertAccessible, button, clickWord, goTo, openTab, pasteText } from "../support/page.js";

const { browser, url } = await useSite();
const TEXT =
  "She turned the offer down. Please book a table for Mr Smith. The ravine was deep, and we saw a moonbase there.";

/** Opens the text in a fresh profile, and lists the dictionary pieces that the page asks for. */
async function open(l1, { init, ...options } = {}) {
  const context = await browser.newContext({ serviceWorkers: "block", ...options });
  if (init) await context.addInitScript(...init);
  const pieces = [];
  context.on("request", (request) => {
    const piece = request.url().match(/dictionary\W(\w\w)\W(\d\d)/);
    if (piece) pieces.push(`${piece[1]}/${piece[2]}`);
  });
  const page = await openTab(context, url);
  if (l1) {
    await goTo(page, "Me");
    await page.getByRole("combobox", { name: "First language" }).selectOption(l1);
  }
  await pasteText(page, TEXT);
  return { page, pieces };
}

const loaded = async (page) => {
  await page.locator(".card[aria-busy=false]").waitFor();
  return page.locator(".card");
};

async function cardOf(page, word) {
  if (await page.locator(".popover").count()) await page.locator(".popover").press("Escape");
  await clickWord(page, word);
  return loaded(page);
}

test("the card gives the sound, the translation and the definition for this sentence", async () => {
  const { page } = await open("es");
  const card = await cardOf(page, "book");
  assert.equal(await card.locator(".card-part").textContent(), "verb");
  assert.equal(await card.locator(".card-ipa").textContent(), "/bʊk/");
  assert.match(await card.locator("[lang=es]").textContent(), /^reservar/);
  assert.match(await card.locator("li").first().textContent(), /reserve/);
  assert.match(await card.locator("q").first().textContent(), /book/i);
  await card.getByText("More meanings").click();
  await card.getByText("libro").waitFor();
  await assertAccessible(page);
});

test("a split phrase, a name and an unlisted word are each explained as such", async () => {
  const { page } = await open("de");
  const phrase = (await cardOf(page, "down")).locator(".card-phrase");
  assert.equal(await phrase.getByRole("heading").textContent(), "turn down");
  assert.match(await phrase.textContent(), /ablehnen.*to refuse.*written by an AI model/);
  await assertAccessible(page);
  assert.match(await (await cardOf(page, "Smith")).textContent(), /looks like a name/);
  const unlisted = await cardOf(page, "moonbase");
  assert.match(await unlisted.textContent(), /not in the dictionary/);
  assert.deepEqual(await unlisted.getByRole("heading").allTextContents(), ["moon", "base"]);
});

test("only the needed pieces of the chosen language load, and only when a card opens", async () => {
  const { page, pieces } = await open("ja");
  assert.deepEqual(pieces, []);
  await cardOf(page, "ravine");
  const japanese = pieces.filter((piece) => !piece.startsWith("en/"));
  assert.equal(japanese.length, 1);
  assert.deepEqual(pieces.toSorted(), [japanese[0].replace("ja/", "en/"), japanese[0]]);
  await cardOf(page, "ravine");
  assert.equal(pieces.length, 2);
});

const wordIsAboveCard = (page) =>
  page.waitForFunction(() => {
    const [word, card] = [".word.current", ".popover"].map((it) =>
      document.querySelector(it).getBoundingClientRect(),
    );
    return word.top >= 0 && word.bottom <= card.top;
  });

test("on a phone the card is a sheet, and Arabic runs from right to left", async () => {
  const { page } = await open("ar", { viewport: { width: 320, height: 640 }, hasTouch: true });
  await clickWord(page, "offer");
  await loaded(page);
  await wordIsAboveCard(page);
  await page.locator(".popover").press("Escape");
  await page.getByRole("button", { name: "ravine" }).tap();
  const arabic = (await loaded(page)).locator("[lang=ar]");
  assert.equal(await arabic.evaluate((it) => getComputedStyle(it).direction), "rtl");
  const sheet = await page.locator(".popover").boundingBox();
  assert.deepEqual([sheet.x, sheet.width].map(Math.round), [0, 320]);
  assert.ok(sheet.y + sheet.height <= 641);
  await wordIsAboveCard(page);
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 320);
  await assertAccessible(page);
});

test("the keyboard alone opens the card, and with no language it offers to choose one", async () => {
  const { page } = await open();
  await page.locator(".text").focus();
  await page.keyboard.press("ArrowRight");
  await page.keyboard.press("Enter");
  assert.match(await (await loaded(page)).textContent(), /valley/);
  await button(page, "See meanings in your language").press("Enter");
  await page.getByRole("combobox", { name: "First language" }).waitFor();
});

/** Replaces the browser's speech, which has no voices when it runs without a screen. */
function fakeSpeech(voices) {
  const speech = new EventTarget();
  const spoken = (globalThis.spoken = []);
  globalThis.addVoice = (voice) =>
    voices.push(voice) && speech.dispatchEvent(new Event("voiceschanged"));
  Object.assign(speech, {
    getVoices: () => voices,
    cancel() {},
    speak: ({ text, voice }) => spoken.push([text, voice.name]),
  });
  Object.defineProperty(globalThis, "speechSynthesis", { value: speech });
  globalThis.SpeechSynthesisUtterance = function (text) {
    this.text = text;
  };
}

test("a word is spoken only by an English voice on the device", async () => {
  const voices = [
    { name: "Server", lang: "en-US", localService: false, default: true },
    { name: "French", lang: "fr-FR", localService: true },
  ];
  const { page } = await open(undefined, { init: [fakeSpeech, voices] });
  const listen = (await cardOf(page, "ravine")).getByRole("button", { name: /^Listen/ });
  assert.equal(await listen.count(), 0);
  await page.evaluate(() =>
    globalThis.addVoice({ name: "Device", lang: "en_GB", localService: true }),
  );
  await listen.click();
  assert.deepEqual(await page.evaluate(() => globalThis.spoken), [["ravine", "Device"]]);
});

test("if the translations cannot load, the card shows English and can try again", async () => {
  const { page } = await open("fr");
  await page.route(/dictionary\Wfr\W/, (route) => route.abort());
  const card = await cardOf(page, "ravine");
  assert.match(await card.textContent(), /valley.*could not be loaded/);
  await page.unrouteAll();
  await button(card, "Try again").click();
  assert.match(await card.locator("[lang=fr]").textContent(), /ravin/);
});

test("short meanings stand above hard words, in English where there is no translation", async () => {
  for (const [l1, meaning, lang] of [
    ["es", "barranco", "es"],
    [undefined, "deep narrow steep-sided valley", "en"],
  ]) {
    const { page } = await open(l1, { viewport: { width: 320, height: 640 } });
    await page.getByLabel("Show meanings").check();
    const gloss = page.locator("ruby", { hasText: "ravine" }).locator("rt");
    assert.deepEqual(
      [await gloss.textContent(), await gloss.getAttribute("lang")],
      [meaning, lang],
    );
    const lines = await page
      .locator("ruby")
      .evaluateAll((all) => all.map((it) => it.getClientRects().length));
    assert.deepEqual(new Set(lines), new Set([1]), "no word is split over two lines");
    await page.getByLabel("Show meanings").uncheck();
    await gloss.waitFor({ state: "detached" });
  }
});
