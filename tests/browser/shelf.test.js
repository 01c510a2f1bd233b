import assert from "node:assert/strict";
import { test } from "node:test";
import { useSite } from "../support/browser.js";
import { assertAccessible, button, goTo, openPage, pasteText, setSize } from "../support/page.js";
import { cardOf, errorsOn, openFiles, shelfTitles, upload } from "../support/shelf.js";

const { browser, url } = await useSite();

const STARTERS = 8;
const NOVEL = "Pride and Prejudice: the first three chapters";
const RARE_WORDS = ["ravine", "quagmire", "thicket"];
const RARE_TEXT = "The ravine was a quagmire in a thicket.";

async function newPage(t, options) {
  const page = await openPage(browser, url, options);
  t.after(() => page.context().close());
  return page;
}

const chanceOf = async (page, title) => {
  await shelfTitles(page);
  return cardOf(page, title).locator(".shelf-chance").textContent();
};

async function addList(page, name, words) {
  await goTo(page, "Words");
  await button(page, "Add a list").click();
  await page.getByLabel("Name of the list").fill(name);
  await page.getByRole("textbox", { name: "Words" }).fill(words);
  await page.getByText(/words? found/).waitFor();
  await button(page, "Save the list").click();
}

test("a new shelf runs from easy to hard, with credits, and follows the learner", async (t) => {
  const page = await newPage(t, { viewport: { width: 320, height: 640 } });
  const titles = await shelfTitles(page);
  assert.equal(titles.length, STARTERS);
  assert.equal(titles[0], "The red bag");
  assert.match(titles.slice(-2).join(), /Moby-Dick/);
  assert.equal(await page.locator(".shelf-credit").count(), STARTERS);
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 320);
  await assertAccessible(page);

  assert.match(await chanceOf(page, "Moby-Dick"), /^<?\d%/);
  await setSize(page, 18000);
  assert.match(await chanceOf(page, "Moby-Dick"), /^>?[89]\d%/);
});

test("a text opens at a chapter, and at the same place on the next visit", async (t) => {
  const page = await newPage(t);
  const isAtThirdChapter = async () => {
    await page.getByLabel("Go to a chapter").waitFor({ state: "attached" });
    const box = await page.locator(".text").getByText("Chapter 3").boundingBox();
    return box.y > -40 && box.y < 200;
  };
  await shelfTitles(page);
  await button(page, "Chapters (3)").click();
  await button(page, "Chapter 3").click();
  assert.ok(await isAtThirdChapter());

  await shelfTitles(page);
  await button(page, "The red bag").click();
  await page.getByRole("heading", { name: "The red bag", level: 1 }).waitFor();
  await page.reload();
  await shelfTitles(page);
  assert.match(await cardOf(page, NOVEL).textContent(), /\d\d% read/);
  await button(page, NOVEL).click();
  assert.ok(await isAtThirdChapter());
});

test("the reader's menu goes to a chapter", async (t) => {
  const page = await newPage(t);
  await shelfTitles(page);
  await button(page, NOVEL).click();
  await page.getByLabel("Go to a chapter").selectOption("Chapter 2");
  await page.waitForFunction(() => scrollY > 0);
  const { y } = await page.locator(".text").getByText("Chapter 2").boundingBox();
  assert.ok(y > -40 && y < 200, `the heading is at ${y}`);
});

test("removing a text keeps the focus, can be undone, and lasts", async (t) => {
  const page = await newPage(t);
  const titles = await shelfTitles(page);
  const remove = async () => {
    await button(page, "Remove “The red bag”").press("Enter");
    await cardOf(page, "The red bag").waitFor({ state: "detached" });
  };
  await remove();
  assert.equal(await page.evaluate(() => document.activeElement.textContent), titles[1]);
  await button(page, "Undo").click();
  await button(page, "The red bag").click();
  await page.locator(".text", { hasText: "number six bus" }).waitFor();

  await shelfTitles(page);
  await remove();
  await page.reload();
  await page.locator(".main > *").first().waitFor();
  assert.deepEqual(await shelfTitles(page), titles.slice(1));
  await goTo(page, "Read");
  await page.locator(".text", { hasText: "number six bus" }).waitFor();
});

test("a text is kept once however it comes, and one in another language says so", async (t) => {
  const page = await newPage(t);
  await pasteText(page, RARE_TEXT);
  await button(page, "Add to shelf").click();
  await page.getByText("The text is on your shelf.").waitFor();
  await openFiles(page, [
    upload("Mud.txt", RARE_TEXT),
    upload("日記.txt", "今日は雨が降っています。"),
  ]);
  assert.equal((await shelfTitles(page)).length, STARTERS + 2);
  assert.match(await cardOf(page, "日記").textContent(), /not seem to be in English/);
});

test("a full shelf refuses the next text, and can be searched", async (t) => {
  const page = await newPage(t);
  const files = Array.from({ length: 1001 }, (_, day) =>
    upload(`Day ${day}.txt`, `It is day ${day}.`),
  );
  page.setDefaultTimeout(120_000);
  await openFiles(page, files);
  assert.match((await errorsOn(page)).join(), /^Day 1000.txt: Your shelf is full/);
  const { length } = await shelfTitles(page);
  await page.getByText("1,000 texts. The shelf holds 1,000.").waitFor();
  await page.getByRole("button", { name: "Show more" }).click();
  assert.equal((await shelfTitles(page)).length, length + 40);
  await page.getByLabel("Find a text").fill("day 999");
  assert.deepEqual(await shelfTitles(page), ["Day 999"]);
});

test("a full store says so, keeps the new text for this visit, and loses no other", async (t) => {
  const page = await newPage(t);
  const titles = await shelfTitles(page);
  await page.evaluate(() => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException("No room.", "QuotaExceededError");
    };
  });
  await openFiles(page, [upload("Mud.txt", RARE_TEXT)]);
  assert.match((await errorsOn(page)).join(), /Mud.txt: This could not be saved/);
  await page.locator(".text", { hasText: RARE_TEXT }).waitFor();
  assert.ok((await shelfTitles(page)).includes("Mud"));
  await page.reload();
  const kept = await shelfTitles(page);
  assert.deepEqual(
    kept.filter((title) => title !== "Mud"),
    titles,
  );
});

test("a word list makes its words known until it is switched off or removed", async (t) => {
  const page = await newPage(t);
  await openFiles(page, [upload("Mud.txt", RARE_TEXT)]);
  assert.match(await chanceOf(page, "Mud"), /^<?\d%/);
  await addList(page, "<b>Unit 1</b>", RARE_WORDS.join(", "));
  await page.getByRole("heading", { name: "<b>Unit 1</b>" }).waitFor();
  await assertAccessible(page);
  assert.match(await chanceOf(page, "Mud"), /^>?9\d%/);

  await goTo(page, "Words");
  await page.getByLabel("Count these words as known").uncheck();
  assert.match(await chanceOf(page, "Mud"), /^<?\d%/);
  await goTo(page, "Words");
  await page.getByLabel("Count these words as known").check();
  await button(page, "Remove “<b>Unit 1</b>”").click();
  assert.match(await chanceOf(page, "Mud"), /^<?\d%/);
});

test("a list from a file shows what was found and what was left out", async (t) => {
  const page = await newPage(t);
  await goTo(page, "Words");
  await button(page, "Add a list").click();
  const choose = (content) =>
    page.getByLabel("Or open a file").setInputFiles(upload("Week 2.csv", content));
  await choose("1\n2");
  await page.getByText("No English words were found").waitFor();
  assert.ok(await button(page, "Save the list").isDisabled());
  await choose("Word;Meaning\r\nravine;valley\r\ngive up;stop");
  await page.getByText("1 word found: ravine").waitFor();
  await page.getByText(/Left out.*give up/).waitFor();
  await assertAccessible(page);
  await button(page, "Save the list").click();
  await page.getByRole("heading", { name: "Week 2" }).waitFor();
});

test("the backup file brings the shelf and the lists to another device", async (t) => {
  const page = await newPage(t);
  await openFiles(page, [upload("Mud.txt", RARE_TEXT)]);
  await addList(page, "Unit 1", RARE_WORDS.join("\n"));
  const titles = await shelfTitles(page);
  await goTo(page, "Me");
  const download = page.waitForEvent("download");
  await button(page, "Save everything to a file").click();

  const other = await newPage(t);
  await goTo(other, "Me");
  await other.getByLabel("Restore from a file").setInputFiles(await (await download).path());
  await other.getByText("Your file is restored.").waitFor();
  assert.deepEqual(await shelfTitles(other), titles);
  assert.match(await chanceOf(other, "Mud"), /^>?9\d%/);
});
