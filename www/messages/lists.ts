import { formatCount } from "../lib/format";

const words = (count: number) => (count === 1 ? "1 word" : `${formatCount(count)} words`);

export const lists = {
  title: "Word lists",
  intro: "Add words that you know, or that your class has studied. They will count as known.",
  add: "Add a list",
  name: "Name of the list",
  defaultName: (number: number) => `List ${number}`,
  words: "Words",
  example: "One word on each line, or with commas between them",
  chooseFile: "Or open a file",
  formats: "TXT, CSV, Excel, Word or Anki",
  fromFile: (name: string) => `From ${name}.`,
  found: (count: number) => `${words(count)} found:`,
  skipped: (count: number) => `Left out, because each is not one English word (${count}):`,
  andMore: (count: number) => `and ${formatCount(count)} more`,
  save: "Save the list",
  cancel: "Cancel",
  saved: (name: string, count: number) => `“${name}” was added, with ${words(count)}.`,
  count: words,
  use: "Count these words as known",
  remove: "Remove",
  removeList: (name: string) => `Remove “${name}”`,
  removed: (name: string) => `“${name}” was removed.`,
  tooMany: (limit: number) =>
    `Your lists can hold ${words(limit)} in all. Remove a list before you add this one.`,
};
