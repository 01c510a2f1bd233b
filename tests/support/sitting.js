// Takes the vocabulary test in the page.

import { readFileSync } from "node:fs";

const { items } = JSON.parse(
  readFileSync(new URL("../../data/items/bank.json", import.meta.url), "utf8"),
);
export const BANK = new Map(items.map((item) => [item.word, item]));

/** The word of question `number` once it shows, or undefined if the result shows instead. */
export async function question(page, number) {
  const prompt = page.locator(`.test-prompt[aria-label^="Question ${number}:"] h2`);
  await prompt.or(page.locator(".test-result")).waitFor();
  return (await prompt.allTextContents())[0];
}

/** Answers by keyboard as someone who knows bands 1 to `lastBand`, and gives the words that were asked. */
export async function answerAll(page, lastBand, from = 1) {
  const asked = [];
  for (let word; (word = await question(page, from + asked.length));) {
    const { band, answer } = BANK.get(word);
    const options = await page.locator(".test-option").allTextContents();
    await page.keyboard.press(
      band <= lastBand ? options.find((option) => option.slice(1) === answer)[0] : "0",
    );
    asked.push(word);
  }
  return asked;
}

export const shownSize = async (page) =>
  Number((await page.locator(".test-result strong").textContent()).replace(",", ""));
