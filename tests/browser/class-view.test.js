import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";
import Papa from "papaparse";
import { extractText } from "unpdf";
import { load } from "yomeru";
import { useSite } from "../support/browser.js";
import { fixturePath } from "../support/files.js";
import { assertAccessible, button, goTo } from "../support/page.js";
import { upload } from "../support/shelf.js";
import { importSource } from "../support/source.js";
import { addText, openTeach, pasteLearners, rated } from "../support/teacher.js";
import { EASY, HARD, MIDDLING, SPANISH } from "../support/texts.js";

const { browser, url } = await useSite();
const { formatChance } = await importSource("www/lib/format.ts");
await importSource("www/import/pdf/polyfills.ts");
const yomeru = await load();
after(yomeru.close);

const LEARNERS = [1500, 3000, 6000].map((vocabularySize) => ({ vocabularySize }));
const CODES = await Promise.all(LEARNERS.map((learner) => yomeru.profileCode(learner)));
const LINES = CODES.map((code, index) => `Learner ${index + 1} ${code}`).join("\n");

async function openClass(contextOptions) {
  const page = await openTeach(browser, url, contextOptions);
  await pasteLearners(page, LINES);
  await addText(page, "The ferry", MIDDLING);
  return page;
}

async function gridOf(page) {
  await rated(page);
  return page
    .locator(".teacher-grid tbody tr:not(.teacher-total)")
    .evaluateAll((rows) => rows.map((row) => [...row.cells].map((cell) => cell.textContent)));
}

async function saved(page, name) {
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, name).click()]);
  return readFileSync(await download.path(), "utf8");
}

const fitsWidth = (page) => page.evaluate(() => document.documentElement.scrollWidth <= innerWidth);

test("the grid shows each learner's own chance, and follows the threshold", async () => {
  const page = await openClass();
  await addText(page, "Spanish", SPANISH);
  await page.getByText("This does not look like English.").waitFor();
  for (const [threshold, label] of [
    [0.95, "95%, with a little help"],
    [0.9, "90%, with a teacher"],
  ]) {
    await page.getByLabel("Words that a reader must know").selectOption({ label });
    const alone = await Promise.all(
      LEARNERS.map((it) => yomeru.analyze(MIDDLING, it, { threshold })),
    );
    assert.deepEqual(
      (await gridOf(page)).map((row) => row.slice(2)),
      alone.map(({ probability }) => [formatChance(probability), "–"]),
    );
    const readers = Math.round(alone.reduce((sum, { probability }) => sum + probability, 0));
    await page.getByText(`About ${readers} of 3 can read it`).waitFor();
  }
});

test("the example class says what it is, fits a phone, and gives way to real learners", async () => {
  const page = await openTeach(browser, url, { viewport: { width: 320, height: 640 } });
  await assertAccessible(page);
  await button(page, "Try an example class").click();
  await page.getByText("This is an example class").waitFor();
  assert.equal((await gridOf(page))[9][0], "Learner 10");
  await assertAccessible(page);
  assert.ok(await fitsWidth(page));

  await button(page, "Add learners").click();
  await pasteLearners(page, `${CODES[0]}\nB ${CODES[1].slice(0, -1)}`);
  await page.getByText(/Row 2, .*typing mistake/).waitFor();
  assert.deepEqual(
    (await gridOf(page)).map(([name]) => name),
    ["No name 1"],
  );
  assert.equal(await page.getByText("This is an example class").count(), 0);
});

test("a grade export adds nobody until the teacher has chosen the column", async () => {
  const page = await openTeach(browser, url);
  const grades =
    "First name,Last name,Quiz (Real),SCORM package: Words (Real)\nLearner,A,8,21\nLearner,B,9,-";
  await page.getByLabel("Open a spreadsheet").setInputFiles(upload("grades.csv", grades));
  const dialog = page.getByRole("dialog");
  await dialog.waitFor();
  assert.equal(await dialog.getByRole("button", { name: /^Add/ }).count(), 0);
  await dialog.getByRole("combobox").selectOption({ label: "SCORM package: Words (Real)" });
  await dialog.getByText("4,200").waitFor();
  await assertAccessible(page);
  await dialog.getByLabel("Highest possible grade").fill("50");
  await dialog.getByText("8,400").waitFor();
  await button(page, "Add 1 learner").click();
  await page.getByText("with no result or a zero: Learner B.").waitFor();
  assert.deepEqual(await gridOf(page), [["Learner A", "8,400"]]);

  await page.getByLabel("Open a spreadsheet").setInputFiles(fixturePath("class.xlsx"));
  await page.getByText("4 learners, with").waitFor();
});

test("an edit changes the figures, rates that text alone, and can be taken back after a reload", async () => {
  const page = await openClass();
  await addText(page, "The curate", HARD);
  await button(page, "Prepare “The curate”").click();
  await page.getByRole("rowheader", { name: "obdurate" }).waitFor();
  await page.locator(".teacher-figure").getByText("0 of 3").waitFor();
  await assertAccessible(page);

  await page.evaluate(() => {
    const { postMessage } = Worker.prototype;
    globalThis.sent = "";
    Worker.prototype.postMessage = function (message, ...rest) {
      globalThis.sent += JSON.stringify(message);
      postMessage.call(this, message, ...rest);
    };
  });
  await page.getByLabel("Text", { exact: true }).fill(EASY);
  await page.locator(".teacher-figure").getByText("3 of 3").waitFor();
  await page.getByText("Before your changes it was <1%.").waitFor();
  await button(page, "Back to the class").click();
  await rated(page);
  assert.equal(await page.locator(":focus").getAttribute("aria-label"), "Prepare “The curate”");
  const sent = await page.evaluate("sent");
  assert.deepEqual([sent.includes(EASY), sent.includes(MIDDLING)], [true, false]);

  await page.reload();
  await goTo(page, "Teach");
  await button(page, "Prepare “The curate”").click();
  assert.equal(await page.getByLabel("Text", { exact: true }).inputValue(), EASY);
  await button(page, "Go back to the first version").click();
  await page.getByRole("rowheader", { name: "obdurate" }).waitFor();
  assert.equal(await page.getByLabel("Text", { exact: true }).inputValue(), HARD);
});

test("the handout prints alone, with Arabic set from right to left", async () => {
  const page = await openClass({ viewport: { width: 320, height: 640 } });
  await button(page, "Prepare “The ferry”").click();
  await button(page, "Make a handout").waitFor();
  assert.ok(await fitsWidth(page));
  await button(page, "Make a handout").click();
  await page.getByLabel("Translate words into").selectOption({ label: "Arabic" });
  const translation = page.getByLabel("Meaning of ferry in Arabic");
  assert.equal(await translation.evaluate((it) => getComputedStyle(it).direction), "rtl");
  await page.getByLabel("Meaning of ferry in English").fill("a <b>water</b> bus");
  await page.getByText("Choose the words").click();
  await page.getByRole("checkbox", { name: "ravine" }).uncheck();
  assert.equal(await page.getByRole("rowheader", { name: /^ravine/ }).count(), 0);
  await assertAccessible(page);
  assert.ok(await fitsWidth(page));

  const { text, totalPages } = await extractText(new Uint8Array(await page.pdf()), {
    mergePages: true,
  });
  assert.match(text, /^Name:\s+Words for “The ferry”[^]*a <b>water<\/b> bus[^]*dictionaries\.$/);
  assert.doesNotMatch(text, /Print|Learner|Teach/);
  assert.ok(totalPages <= 2);
  assert.equal(await page.locator(".yomeru-handout").count(), 1);

  await button(page, "Back to the text").click();
  await button(page, "Make a handout").click();
  await page.getByText("a <b>water</b> bus").waitFor();
});

test("markup and formulas stay text, and the export opens again as the same class", async () => {
  const page = await openTeach(browser, url);
  const names = ["@SUM(A1)", "<img src=x onerror=alert(1)>", "=1+1"];
  await pasteLearners(
    page,
    `Name\tCode\n${names.map((name, at) => `${name}\t${CODES[at]}`).join("\n")}`,
  );
  await addText(page, "=2+2 <i>x</i>", `<img src=x> ${MIDDLING}`);
  const grid = await gridOf(page);
  assert.deepEqual(grid.map(([name]) => name).sort(), names.toSorted());

  const file = await saved(page, "Save as a spreadsheet (CSV)");
  const cells = Papa.parse(file).data.flat();
  assert.ok(cells.includes("'=1+1"));
  assert.deepEqual(
    cells.filter((cell) => /^[=+\-@]/.test(cell)),
    [],
  );
  await button(page, "Remove all learners").click();
  await page.getByLabel("Open a spreadsheet").setInputFiles(upload("class.csv", file));
  await page.getByText("3 learners, with").waitFor();
  assert.deepEqual(await gridOf(page), grid);

  await page.getByRole("button", { name: /^Prepare/ }).click();
  await button(page, "Make a handout").click();
  await page.getByLabel("Print the text too").check();
  await page.getByRole("heading", { name: "Words for “=2+2 <i>x</i>”" }).waitFor();
  assert.equal(await page.locator(".teacher :is(img, i)").count(), 0);
});

test("removing can be undone, a new result replaces the old, and a backup holds it all", async () => {
  const page = await openClass();
  const grid = await gridOf(page);
  for (const name of ["Remove Learner 2", "Remove all learners", "Remove “The ferry”"]) {
    await button(page, name).click();
    await button(page, name).waitFor({ state: "detached" });
    await button(page, "Undo").click();
    await button(page, name).waitFor();
    assert.deepEqual(await gridOf(page), grid);
  }
  await pasteLearners(page, `learner 1 ${CODES[2]}\nLearner 2 ${CODES[1]}`);
  const updated = await gridOf(page);
  assert.deepEqual([updated.length, updated[0].slice(1)], [3, grid[2].slice(1)]);

  await goTo(page, "Me");
  const backup = await saved(page, "Save everything to a file");
  const other = await openTeach(browser, url);
  await goTo(other, "Me");
  await other.locator("input[type=file]").setInputFiles(upload("backup.json", backup));
  await button(other, "Undo").waitFor();
  await goTo(other, "Teach");
  assert.deepEqual(await gridOf(other), updated);
});

test("a large class is shown a page at a time, and one over the limit is refused whole", async () => {
  const page = await openTeach(browser, url);
  const list = (count) =>
    `Name,Size\n${Array.from({ length: count }, (_, at) => `Learner ${at + 1},${9000 - at}`).join("\n")}`;
  await page.getByLabel("Open a spreadsheet").setInputFiles(upload("a.csv", list(501)));
  await page.getByText("a class can have 500. Nobody was added.").waitFor();
  await pasteLearners(page, list(45));
  await button(page, "Fewest words first").click();
  await button(page, "Next").click();
  assert.deepEqual(
    (await gridOf(page)).map(([name]) => name),
    [5, 4, 3, 2, 1].map((n) => `Learner ${n}`),
  );
});
