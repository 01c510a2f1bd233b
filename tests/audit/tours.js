// Every screen and dialog, reached by keyboard. A tour calls `check` on each view that it comes to.
// `axe: true` marks the views on which no test in tests/browser runs axe.

import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { fixturePath } from "../support/files.js";
import { button, pasteText, settled } from "../support/page.js";
import { answerAll } from "../support/sitting.js";
import { EASY, HARD, MIDDLING } from "../support/texts.js";

const fixture = (path) => fileURLToPath(new URL(`../fixtures/${path}`, import.meta.url));

/** Presses Enter on a button or a summary, and waits for `shown`, a selector. */
async function enter(page, name, shown) {
  const summary = page.locator("summary", { hasText: name });
  await button(page, name).or(summary).first().press("Enter");
  if (shown) await page.locator(shown).first().waitFor();
}

export const TOURS = {
  async reader(page, check) {
    await enter(page, "Read", "text=Open files");
    await check("first visit");
    await enter(page, "Paste a text", "textarea");
    await check("paste box", { axe: true });
    await enter(page, "Cancel");
    await pasteText(page, [MIDDLING, ...Array(12).fill(`${EASY} ${EASY}`), HARD].join("\n\n"));
    await page.getByLabel("Show meanings").press("Space");
    await page.locator("rt").first().waitFor();
    await check("meanings over the words", { axe: true });
    await page.locator(".word", { hasText: "ferry" }).first().press("Enter");
    await enter(page, "More meanings", ".card-source");
    await check("word card", { axe: true });
    await page.locator(".word", { hasText: "ferry" }).first().press("Enter");
    await enter(page, "I don’t know it", ".notice");
    await settled(page);
    await check("notice");
    await enter(page, "Undo");
    await check("undone");
    await enter(page, "Edit", "textarea");
    await check("editor");
  },

  async result(page, check) {
    // Tab closes the sheet as it leaves, so each view opens it again.
    const openSheet = () => page.locator(".result-bar").dispatchEvent("click");
    await pasteText(page, MIDDLING);
    await openSheet();
    await enter(page, "What to learn first", ".study-meaning");
    await check("study list");
    await openSheet();
    await enter(page, /^Save these/, ".notice");
    await enter(page, "What to learn first");
    await enter(page, "Charts", ".chart");
    await enter(page, "Research settings", "[type=radio]");
    await check("charts and research");
    await enter(page, "Words", ".study-sentence");
    await check("saved words");
    await enter(page, "Add a list", "textarea");
    await check("new list");
  },

  async test(page, check) {
    await enter(page, "Take the test", ".test-forms");
    await enter(page, "I already know my number of words", "input");
    await enter(page, "I have scores from a paper test", "text=Use these scores");
    await enter(page, "Use my own questions", ".file-button");
    await enter(page, "Use this number", ".error");
    await check("test start", { axe: true });
    await enter(page, "Start the quick test", ".test-prompt");
    await check("question");
    await page.locator(".test-prompt").focus();
    await answerAll(page, 4);
    await check("test result");
    await enter(page, "Show my code, for my teacher or another device", ".copy-box");
    await enter(page, "See the numbers", "table");
    await check("test result in full", { axe: true });
  },

  async shelf(page, check) {
    await enter(page, "Shelf", ".shelf-card");
    await page.getByLabel("Open files").setInputFiles(["pandoc.epub", "old.doc"].map(fixturePath));
    await page.locator(".notice.error").waitFor();
    await enter(page, /^Chapters/, ".shelf-chapters");
    await check("shelf with an error", { axe: true });
    await enter(page, "Close");
    await page.locator(".shelf-chapters button").last().press("Enter");
    await page.getByLabel("Go to a chapter").waitFor();
    await settled(page);
    await check("book", { axe: true });
  },

  async me(page, check) {
    await enter(page, "Me", "select");
    await enter(page, "I copied it as text", "textarea");
    await enter(page, "Guess it from my writing", "text=Guess my language");
    await check("me", { axe: true });
    await page
      .getByLabel("Something that you wrote")
      .fill(readFileSync(fixture("essays/fr.txt"), "utf8"));
    await enter(page, "Guess my language", ".language-verdict");
    await check("language guess");
    await enter(page, "Use French", ".notice");
    await enter(page, "Shelf", ".shelf-card");
    await page.getByLabel("Open files").setInputFiles(fixturePath("story.md"));
    await page.locator(".text").waitFor();
    await enter(page, "Me", "select");
    await page.getByLabel("Restore from a file").setInputFiles(fixture("release-0.1/backup.json"));
    await page.locator("dialog").waitFor();
    await check("restore dialog");
    await enter(page, "Keep both", "text=Your file is restored");
    await enter(page, "Remove everything", "dialog");
    await check("delete dialog");
    await enter(page, "Yes, remove it all", "text=Everything was removed");
    await check("emptied");
  },

  async class(page, check) {
    await enter(page, "Teach", ".teacher-steps");
    await check("teach");
    await enter(page, "Try an example class", ".teacher-grid");
    await enter(page, "From my shelf", ".teacher-shelf input");
    await check("texts from the shelf", { axe: true });
    await enter(page, "Close");
    await enter(page, "Paste a text", "dialog");
    await check("paste dialog", { axe: true });
    await page.getByLabel("Text", { exact: true }).fill(MIDDLING);
    await enter(page, "Add this text", ".teacher-grid :text('%')");
    await check("class grid");
    await enter(page, "Prepare “Too loud for whales”", "text=Make a handout");
    await check("prepare");
    await enter(page, "Make a handout", "text=Print the text too");
    await check("handout");
  },

  async assignment(page, check) {
    await enter(page, "Teach", ".teacher-steps");
    await enter(page, "Make an assignment", "text=4. Give it to your class");
    await enter(page, "Start from a link that I made before", "text=Paste the link");
    await enter(page, "Use my own questions", "text=Open a file of questions");
    await enter(page, "Moodle or Canvas", "text=Save the SCORM package");
    await check("assignment", { axe: true });
    await enter(page, "Show the preview", ".teacher-preview .word");
    await check("preview");
  },
};
