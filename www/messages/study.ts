import { formatChance, formatCount } from "../lib/format";

const words = (count: number) => (count === 1 ? "1 word" : `${formatCount(count)} words`);

export const study = {
  working: "Finding the best words…",
  goal: "Chance to reach",
  promise: (count: number, from: number, to: number) =>
    `Learn ${count === 1 ? "this word" : `these ${words(count)}`} and your chance goes from ${formatChance(from)} to ${formatChance(to)}.`,
  nothingToLearn: "You probably know enough words already. Enjoy the text!",
  plotCaption: "Your chance as you learn the words, in order.",
  listLabel: "Words to learn, best first",
  times: (count: number) => `×${formatCount(count)}`,
  goToWord: (word: string) => `Find “${word}” in the text`,
  chanceAfter: "Chance after this word:",
  learned: "I have learned it",
  learnedWord: (word: string) => `I have learned “${word}”`,
  showMore: (count: number) => `Show more (${formatCount(count)} left)`,
  saveShown: (count: number) => (count === 1 ? "Save this word" : `Save these ${words(count)}`),
  savedMany: (count: number) => `Saved ${words(count)}. Find them under Words.`,

  save: "Save this word",
  isSaved: "Saved",
  savedTitle: "Saved words",
  noneSaved: "Choose a word in a text and save it. It is kept here with its sentence.",
  remove: "Remove",
  removeWord: (word: string) => `Remove “${word}”`,
  removed: (word: string) => `Removed “${word}”.`,
  toAnki: "Save for Anki",
  toCsv: "Save as a table (CSV)",
  ankiHelp: "In Anki, choose File, then Import.",
  csvColumns: ["Word", "Sound", "Meaning", "In your language", "Sentence", "Text"],
};

export const passages = {
  working: "Looking through the text…",
  stripLabel: "How easy each part of the text is",
  place: (percent: string, chance: number) =>
    `${percent} of the way through. Your chance here is ${formatChance(chance)}.`,
  stripHelp:
    "The line beside the text shows each part. The wider it is, the easier the part. Choose a place on it to go there.",
  all: "You can probably read all of it. Start at the beginning.",
  longest: (count: number, chance: number) =>
    `The longest part that you can read has ${words(count)}. Your chance there is ${formatChance(chance)}.`,
  easiest: (count: number, chance: number) =>
    `No part is easy yet. The easiest has ${words(count)}, and your chance there is ${formatChance(chance)}.`,
  go: "Go to this part",
};
