import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import Papa from "papaparse";
import { useSite } from "../support/browser.js";
import {
  assertAccessible,
  button,
  clickWord,
  goTo,
  openPage,
  pasteText,
  setSize,
} from "../support/page.js";
import { EASY, HARD, MIDDLING } from "../support/texts.js";

const { browser, url } = await useSite();

async function openReader(text, size) {
  const page = await openPage(browser, url);
  await setSize(page, size);
  await pasteText(page, text);
  return page;
}

async function downloadOf(page, name) {
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, name).click()]);
  return readFileSync(await download.path(), "utf8");
}

test("learning a word from the list gives the chance that the list promised", async () => {
  const page = await openReader(MIDDLING, 2500);
  await page.getByText("What to learn first").click();
  const rows = page.getByRole("list", { name: "Words to learn" }).getByRole("listitem");
  await rows.locator(".study-meaning").first().waitFor();
  const count = await rows.count();
  assert.match(
    await page.locator(".study-promise").innerText(),
    new RegExp(`^Learn these ${count} words`),
  );
  await assertAccessible(page);

  const promised = (await rows.first().locator(".study-chance").innerText()).match(/\d+%/)[0];
  await rows
    .first()
    .getByRole("button", { name: /I have learned/ })
    .click();
  await page.getByText(`chance goes from ${promised}`).waitFor();
  assert.equal(await page.locator(".result-figure").innerText(), promised);

  await page.getByRole("button", { name: /^Save these/ }).click();
  await page.getByText(/^Saved \d+ words/).waitFor();
  const saved = await rows.count();
  await goTo(page, "Words");
  await page.locator(".study-sentence").first().waitFor();
  assert.equal(await page.locator(".study-sentence").count(), saved);
});

test("a saved word keeps its sentence, which stays text in the page and in both exports", async () => {
  const sentence = '=1+1 <img src=x> [sound:x]\tis "what" we saw in the ravine today.';
  const page = await openReader(`${sentence} ${EASY}`, 3000);
  await clickWord(page, "ravine");
  await page.getByRole("button", { name: "Save this word" }).click();
  await page.getByRole("button", { name: "Saved" }).waitFor();
  await page.reload();
  await goTo(page, "Words");
  assert.ok((await page.locator(".study-sentence").textContent()).startsWith(sentence));
  await assertAccessible(page);

  const notes = (await downloadOf(page, "Save for Anki")).trimEnd().split("\n");
  assert.deepEqual(notes.slice(0, 2), ["#separator:tab", "#html:true"]);
  const fields = notes.at(-1).split("\t");
  assert.equal(fields.length, 2);
  assert.match(fields[0], /<u>ravine<\/u>/);
  assert.doesNotMatch(fields[0], /<img|\[sound|"/);
  assert.match(fields[1], /valley/);

  const [row] = Papa.parse(await downloadOf(page, "Save as a table (CSV)"), { header: true }).data;
  assert.equal(row.Word, "ravine");
  assert.equal(row.Sentence, `'${sentence.replace("\t", " ")}`);
  await page
    .getByRole("button", { name: /Copy it instead/ })
    .first()
    .click();
  assert.equal((await page.locator(".copy-box").inputValue()).trimEnd(), notes.join("\n"));
});

test("the strip and its button lead to the stretch that the learner can read", async () => {
  const hard = Array(40).fill(`${HARD} `.repeat(3));
  const page = await openReader(
    [...hard, `At last. ${EASY}`, ...Array(9).fill(EASY), ...hard].join("\n\n"),
    5000,
  );
  const strip = page.getByRole("slider", { name: /each part/ });
  await strip.waitFor();
  assert.equal(await strip.locator(".strip-mark").count(), 90);
  assert.equal(await strip.locator(".strip-easy").count(), 10);

  await page.getByText("Where to start").click();
  await button(page, "Go to this part").click();
  await page.locator('[role=slider][aria-valuenow="41"]').waitFor();
  const { y } = await page.getByText("At last.").boundingBox();
  assert.ok(y >= 0 && y < 200, `the stretch starts at ${y}`);
  await assertAccessible(page);

  await strip.press("ArrowDown");
  await page.locator('[role=slider][aria-valuenow="42"]').waitFor();
  await strip.press("Home");
  await page.locator('[role=slider][aria-valuenow="1"]').waitFor();
});
