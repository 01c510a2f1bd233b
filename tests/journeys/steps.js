// Steps that several journeys share.

import { BANK } from "../support/sitting.js";

export const goTo = (visitor, screen) => visitor.click(screen, ".menu button");

/** The words that are highlighted, once the result is up to date. */
export async function highlights(visitor) {
  await visitor.see(".result:not([data-working]) .result-figure");
  return visitor.texts(".text .word:not(.hard-0)");
}

export async function pasteText(visitor, text) {
  await goTo(visitor, "Read");
  await visitor.copy(text);
  await visitor.click("Paste a text");
  await visitor.see("textarea:focus");
  await visitor.paste();
  await visitor.see(".text p", text);
}

export async function setSize(visitor, size) {
  await goTo(visitor, "Test");
  await visitor.click("I already know my number of words");
  await visitor.fill("Number of word families", `${size}`);
  await visitor.press("Enter");
  await visitor.click("Start reading");
}

/** Answers by keyboard as someone who knows bands 1 to `lastBand`, and gives the size shown. */
export async function takeQuickTest(visitor, lastBand) {
  await visitor.click("Start the quick test");
  for (let number = 1; ; number++) {
    await visitor.see(".test-prompt:focus, .test-result", new RegExp(`^Question ${number}:|^You`));
    const [word, ...options] = await visitor.texts(".test-prompt h2, .test-option");
    if (!word) return Number((await visitor.see(".test-result strong")).replace(",", ""));
    const { band, answer } = BANK.get(word);
    const right = options.find((option) => option.slice(1) === answer);
    await visitor.press(band <= lastBand ? right[0] : "0");
  }
}

export async function openCard(visitor, word) {
  await visitor.click(word, ".text .word");
  await visitor.see(".popover", word);
}

export async function markKnown(visitor, word) {
  await openCard(visitor, word);
  await visitor.click("I know it");
  await visitor.seeNo(".text .word:not(.hard-0)", word);
}

export async function chooseLanguage(visitor, code) {
  await goTo(visitor, "Me");
  await visitor.choose('select[aria-label="First language"]', code);
}

export async function addLessonText(visitor, text) {
  // While the dialog is open, nothing outside it can be selected.
  await visitor.copy(text);
  await visitor.click("Paste a text");
  await visitor.click("Text");
  await visitor.paste();
  await visitor.click("Add this text");
  await visitor.seeNo("dialog");
}
