// The main journeys, in each browser. Their details are tested in Chromium, in tests/browser.

import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { load } from "yomeru";
import { fixturePath } from "../support/files.js";
import { DIST, STORY, htmlPage } from "../support/hosts.js";
import { importSource } from "../support/source.js";
import { MIDDLING } from "../support/texts.js";
import { runJourneys } from "./driver/index.js";
import {
  addLessonText,
  chooseLanguage,
  goTo,
  highlights,
  markKnown,
  openCard,
  pasteText,
  setSize,
  takeQuickTest,
} from "./steps.js";

const yomeru = await load();
const { formatChance } = await importSource("www/lib/format.ts");
const ESSAY = readFileSync(new URL("../fixtures/essays/fr.txt", import.meta.url), "utf8");

/** What the page should show for a text, worked out in Node. */
const chanceOf = async (text, vocabularySize) =>
  formatChance((await yomeru.analyze(text, { vocabularySize })).probability);

runJourneys({
  async "a first visit shows a marked text, whose hard words the keyboard reaches"(
    visitor,
    { newSite },
  ) {
    await visitor.open(await newSite());
    const [first] = await highlights(visitor);
    const lines = await visitor.styles(".legend span", "text-decoration-line");
    assert.deepEqual(lines, ["underline", "underline", "underline"]);
    await visitor.see(".result .badge", /^Example learner/);
    await visitor.see("[role=status]", /is the chance that this learner knows/);
    for (let presses = 0; (await visitor.texts(".text:focus")).length === 0; presses++) {
      assert.ok(presses < 20, "Tab reaches the text");
      await visitor.press("Tab");
    }
    await visitor.press("ArrowRight");
    await visitor.see(".word:focus", first);
    await visitor.press("Enter");
    await visitor.see(".popover:focus .card li");
    await visitor.press("Escape");
    await visitor.see(".word:focus", first);
  },

  async "a quick test finds the learner's size"(visitor, { newSite }) {
    await visitor.open(await newSite());
    await visitor.click("Take the test");
    const size = await takeQuickTest(visitor, 5);
    // Each sitting draws other words, so the bounds are wide.
    assert.ok(size > 3000 && size < 8500, `${size} for someone who knows 5,000`);
    await visitor.see(".test svg");
  },

  async "a pasted text is highlighted, and a mark survives a reload"(visitor, { newSite }) {
    await visitor.open(await newSite());
    await setSize(visitor, 4000);
    await pasteText(visitor, MIDDLING);
    await visitor.see(".result-figure", await chanceOf(MIDDLING, 4000));
    await markKnown(visitor, "ravine");
    const before = await highlights(visitor);
    assert.ok(before.includes("gull"), `${before}`);
    await visitor.reload();
    assert.deepEqual(await highlights(visitor), before);
    await visitor.click("Edit");
    await visitor.see(".editor [class^=hard-]", "gull");
  },

  async "a word's card has its meaning and a translation"(visitor, { newSite }) {
    await visitor.open(await newSite());
    await chooseLanguage(visitor, "ja");
    await pasteText(visitor, MIDDLING);
    await visitor.click("Show meanings");
    await visitor.see("rt[lang=ja]", /谷/);
    await visitor.click(/^ravine/, ".text .word");
    await visitor.see(".popover [lang=ja]", /谷/);
    await visitor.see(".popover li", /valley/);
  },

  async "the study list keeps its promise, and its words can be saved"(visitor, { newSite }) {
    await visitor.open(await newSite());
    await setSize(visitor, 2500);
    await pasteText(visitor, MIDDLING);
    await highlights(visitor);
    await visitor.click("What to learn first");
    const [promised] = (await visitor.see(".study-chance")).match(/[<>]?\d+%/);
    const learned = await visitor.see(".study-list .link");
    await visitor.click(/^I have learned/);
    await visitor.seeNo(".study-list .link", learned);
    await visitor.see(".notice", /^You know/);
    await visitor.see(".result-figure", promised);
    await visitor.click(/^Save these/);
    await visitor.see(".notice", /^Saved \d+ words/);
    await goTo(visitor, "Words");
    await visitor.see(".study-sentence", /ferry|gull|ravine/);
  },

  async "a PDF, a DOCX and an EPUB open"(visitor, { newSite }) {
    await visitor.open(await newSite());
    for (const name of ["book.pdf", "libreoffice.docx", "pandoc.epub"]) {
      await pasteText(visitor, STORY);
      await visitor.upload("Open files", fixturePath(name));
      await visitor.see(".text p", /^Mina reached the harbour a little before midnight/);
    }
    assert.ok((await highlights(visitor)).length > 0);
  },

  async "the shelf runs from easy to hard, and opens a text"(visitor, { newSite }) {
    await visitor.open(await newSite());
    await goTo(visitor, "Shelf");
    await visitor.see(".shelf-chance", /%/);
    const chances = (await visitor.texts(".shelf-chance")).map((text) => Number(/\d+/.exec(text)));
    assert.ok(chances[0] > chances.at(-1));
    assert.deepEqual(
      chances,
      chances.toSorted((a, b) => b - a),
    );
    const title = (await visitor.texts(".shelf-open")).at(-1);
    await visitor.click(title, ".shelf-open");
    await visitor.see(".reader h1", title);
    await visitor.see(".text .hard-3");
  },

  async "the first language is guessed from an essay"(visitor, { newSite }) {
    await visitor.open(await newSite());
    await goTo(visitor, "Me");
    await visitor.click("Guess it from my writing");
    await visitor.fill(/^Something that you wrote/, ESSAY);
    await visitor.click("Guess my language");
    await visitor.click("Use French");
    assert.equal(await visitor.see("select"), "fr");
  },

  async "a backup brings the work to an empty profile"(visitor, { newSite, folder }) {
    await visitor.open(await newSite());
    await setSize(visitor, 2500);
    await pasteText(visitor, MIDDLING);
    await markKnown(visitor, "ravine");
    const before = await highlights(visitor);
    await goTo(visitor, "Me");
    await visitor.see("select");
    await visitor.click("Save everything to a file");
    await visitor.click("No file? Copy it instead");
    const path = join(folder, "backup.json");
    writeFileSync(path, await visitor.see("textarea", /\.json$/));

    await visitor.open(await newSite());
    await goTo(visitor, "Me");
    await visitor.upload("Restore from a file", path);
    await visitor.see(".notice", /^Your file is restored/);
    await goTo(visitor, "Read");
    assert.deepEqual(await highlights(visitor), before);
  },

  async "a teacher's link opens the assignment for a learner"(visitor, { newSite }) {
    await visitor.open(await newSite());
    await goTo(visitor, "Teach");
    await visitor.click("Make an assignment");
    await visitor.fill("Name of the assignment", "Week 3");
    await addLessonText(visitor, MIDDLING);
    // A link to this computer is not offered. The address is only typed, never opened.
    await visitor.fill("Web address of Yomeru", "https://school.example/yomeru/");
    await visitor.press("Tab");
    const link = await visitor.see("textarea", "Link for your learners");

    await visitor.open((await newSite()) + new URL(link).hash);
    await visitor.see(".assignment", /^Week 3/);
    await visitor.see(".text p", MIDDLING);
    assert.ok((await highlights(visitor)).includes("ravine"));
    assert.deepEqual(await visitor.texts(".menu button", "Teach"), []);
  },

  async "the class grid gives each learner's chance"(visitor, { newSite }) {
    await visitor.open(await newSite());
    await goTo(visitor, "Teach");
    await visitor.upload("Open a spreadsheet", fixturePath("class.xlsx"));
    await visitor.see(".teacher-grid");
    await addLessonText(visitor, MIDDLING);
    for (const [name, size] of [
      ["García, José", 3500],
      ["Zoë", 12000],
    ]) {
      const row = new RegExp(`^${name}.*${await chanceOf(MIDDLING, size)}$`);
      await visitor.see(".teacher-grid tr", row);
    }
  },

  async "the single file works from the disk"(visitor) {
    await visitor.open(pathToFileURL(join(DIST, "yomeru.html")).href);
    await pasteText(visitor, STORY);
    await openCard(visitor, "ravine");
    await visitor.see(".popover li", /valley/);
  },

  async "the element works in a page of another origin"(visitor, { newSite }) {
    const blog = htmlPage(
      `<script src="${await newSite()}yomeru-reader.js"></script>
      <yomeru-reader vocabulary-size="3000">${MIDDLING}</yomeru-reader>`,
    );
    await visitor.open(`${await newSite({ "blog.html": blog })}blog.html`);
    await visitor.see(".result-figure", await chanceOf(MIDDLING, 3000));
    await markKnown(visitor, "gull");
    await openCard(visitor, "ravine");
    await visitor.see(".popover li", /valley/);
  },
});
