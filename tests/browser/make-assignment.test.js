import assert from "node:assert/strict";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import { strFromU8, unzipSync } from "fflate";
import { SITE, useSite } from "../support/browser.js";
import { assertAccessible, button, goTo, openPage } from "../support/page.js";
import { upload } from "../support/shelf.js";
import { answerAll, shownSize } from "../support/sitting.js";
import { addText, openTeach, pasteLearners } from "../support/teacher.js";
import { EASY, MIDDLING } from "../support/texts.js";

const { browser, url } = await useSite();
const folder = mkdtempSync(join(tmpdir(), "yomeru-assignment-"));
after(() => rmSync(folder, { recursive: true }));

const SCHOOL = "https://school.example/yomeru/";
const TITLE = "Week 1 <b>boats</b>";

async function openDraft(address = url, contextOptions = {}) {
  const page = await openTeach(browser, address, contextOptions);
  await button(page, "Make an assignment").click();
  await addText(page, "The ferry", MIDDLING);
  await page.getByLabel("Name of the assignment").fill(TITLE);
  return page;
}

async function typeSite(page, site) {
  await page.getByLabel("Web address of Yomeru").fill(site);
  await page.keyboard.press("Enter");
}

const linkBox = (page) => page.getByLabel("Link for your learners");

test("a link leads a learner to a code, which the teacher pastes into the class", async () => {
  const page = await openDraft();
  await page
    .getByLabel("Words that a reader must know")
    .selectOption({ label: "98%, with no help" });
  await typeSite(page, SCHOOL);
  const link = await linkBox(page).inputValue();
  assert.ok(link.startsWith(`${SCHOOL}#`));

  const learner = await openPage(browser, link.replace(SCHOOL, url));
  await learner.getByText(TITLE).waitFor();
  await learner.locator(".result-lead").getByText("knows at least 98% of the words").waitFor();
  await goTo(learner, "Test");
  await button(learner, "Start the quick test").click();
  await answerAll(learner, 3);
  const code = await learner.getByRole("textbox", { name: "Your code" }).inputValue();

  await button(page, "Class view").click();
  await pasteLearners(page, `Learner 1 ${code}`);
  const size = await page.locator(".teacher-grid tbody tr:last-child td").first().textContent();
  assert.ok(Math.abs(Number(size.replace(",", "")) - (await shownSize(learner))) <= 100);
});

test("no link is given that learners could not open", async () => {
  for (const address of [pathToFileURL(join(SITE, "index.html")).href, url]) {
    const page = await openDraft(address);
    await page.getByText("would not work for your learners").waitFor();
    assert.equal(await linkBox(page).count(), 0);
    await typeSite(page, url);
    await page.getByText("works on this computer only").waitFor();
    assert.equal(await linkBox(page).count(), 0);

    await typeSite(page, "school.example/yomeru");
    await linkBox(page).waitFor();
    const long = Array.from({ length: 30_000 }, (_, at) => `It is ${(at * at) % 99_991}.`).join(
      " ",
    );
    await page.getByLabel("Open files").setInputFiles(upload("long.txt", long));
    await page.getByText("This is too long for a link").waitFor();
    assert.equal(await linkBox(page).count(), 0);
  }
});

test("the preview shows the chosen texts and own questions, and the draft lasts", async () => {
  const page = await openDraft(url, { viewport: { width: 320, height: 640 } });
  await button(page, "From my shelf").click();
  await page.getByLabel("The red bag").check();
  await button(page, "Add 1 text").click();
  await page.getByRole("dialog").waitFor({ state: "detached" });
  await addText(page, "Left out", EASY);
  await page.getByRole("checkbox", { name: "Left out" }).uncheck();
  await page.getByText("Use my own questions").click();
  const items =
    "word,sentence,answer,wrong 1,wrong 2,wrong 3\nferry,We took the ferry.,boat,bus,road,horse";
  await page.getByLabel("Open a file of questions").setInputFiles(upload("items.csv", items));
  await button(page, "Go back to the normal questions").waitFor();

  await page.reload();
  await goTo(page, "Teach");
  await button(page, "Make an assignment").click();
  await button(page, "Show the preview").click();
  const preview = page.locator(".teacher-preview");
  await preview.getByText(TITLE).waitFor();
  const titles = await preview.locator(".assignment button").allTextContents();
  assert.deepEqual(titles, ["The ferry", "The red bag"]);
  await assertAccessible(page);
  assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth));
  await goTo(preview, "Test");
  await button(preview, "Start the quick test").click();
  await preview.getByText("We took the ferry.").waitFor();

  await button(page, "Close the preview").click();
  await goTo(page, "Test");
  await button(page, "Start the full test").waitFor();
});

test("a link opens again as a draft, and the frame holds the same link", async () => {
  const first = await openDraft();
  await typeSite(first, SCHOOL);
  const link = await linkBox(first).inputValue();

  const page = await openTeach(browser, url);
  await button(page, "Make an assignment").click();
  await page.getByText("Start from a link").click();
  await page.getByLabel("Paste the link").fill(link);
  await button(page, "Open it").click();
  await page.getByRole("checkbox", { name: "The ferry", checked: true }).waitFor();
  await typeSite(page, SCHOOL);
  await button(page, "In a web page").click();
  const snippet = await page.getByLabel("HTML for your page").inputValue();
  assert.ok(snippet.startsWith(`<iframe src="${link}`));
  assert.doesNotMatch(snippet, /<b>/);
});

test("the file and the SCORM package hold the assignment, and nothing of the class", async () => {
  const page = await openDraft();
  await button(page, "Class view").click();
  await pasteLearners(page, "Name,Size\nLearner 7351,4000");
  await button(page, "Make an assignment").click();
  async function save(way, name) {
    await button(page, way).click();
    const [download] = await Promise.all([
      page.waitForEvent("download"),
      button(page, name).click(),
    ]);
    const path = join(folder, download.suggestedFilename());
    await download.saveAs(path);
    return path;
  }

  const parts = unzipSync(readFileSync(await save("Moodle or Canvas", "Save the SCORM package")));
  assert.match(strFromU8(parts["imsmanifest.xml"]), /Week 1/);
  const file = await save("File", "Save the file");
  assert.ok(!readFileSync(file, "utf8").includes("Learner 7351"));
  const learner = await openPage(browser, pathToFileURL(file).href, { offline: true });
  await learner.getByText(TITLE).waitFor();
  assert.equal(await learner.locator(".text").textContent(), MIDDLING);
});
