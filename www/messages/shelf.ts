import { formatCount, formatPercent } from "../lib/format";

const texts = (count: number) => (count === 1 ? "1 text" : `${formatCount(count)} texts`);

export const shelf = {
  title: "My shelf",
  intro: (threshold: number) =>
    `The easiest texts for you come first. The number is the chance that you know ${formatPercent(threshold, 1)} of the words.`,
  example: "This order is for an example learner.",
  takeTest: "Take the test to see yours.",
  openFiles: "Open files",
  formats: "Or drop them here: TXT, Word, PDF, EPUB, web pages, Markdown, SRT, VTT.",
  empty: "Your shelf is empty. Open a file to start it.",
  addStarters: "Add the example texts",
  working: "Putting your texts in order…",
  search: "Find a text",
  noMatch: "No text has that name.",
  groups: {
    assigned: "From your teacher",
    ready: "Ready to read",
    close: "Try with a little help",
    hard: "Hard for now",
    unrated: "No result",
  },
  showMore: (count: number) => `Show more (${formatCount(count)})`,
  chance: "chance",
  details: (words: number, coverage: number) =>
    `${formatCount(words)} words · you know about ${formatPercent(coverage)}`,
  progress: (share: number) => `${formatPercent(share)} read`,
  problems: {
    "not-english": "This text does not seem to be in English.",
    "empty-text": "This text has no words.",
    missing: "This text is missing. Please open its file again.",
  },
  chapters: (count: number) => `Chapters (${count})`,
  remove: "Remove",
  removeText: (title: string) => `Remove “${title}”`,
  removed: (title: string) => `“${title}” was removed.`,
  used: (count: number, limit: number) => `${texts(count)}. The shelf holds ${formatCount(limit)}.`,
  keep: "Add to shelf",
  goToChapter: "Go to a chapter",
  start: "Start",
  opening: (name: string, number: number, total: number) =>
    total === 1 ? `Opening ${name}…` : `Opening ${name} (${number} of ${total})…`,
  added: (count: number) =>
    count === 1 ? "The text is on your shelf." : `${texts(count)} were added to your shelf.`,
  aboutFiles: (names: string[], message: string) =>
    `${names.slice(0, 3).join(", ")}${names.length > 3 ? ` and ${names.length - 3} more` : ""}: ${message}`,
  full: (count: number, characters: number) =>
    `Your shelf is full, so this was not added. It holds ${texts(count)}, or ${characters / 1e6} million characters. Remove a text first.`,
  notSaved:
    "This could not be saved, so it is on your shelf only until you close the page. Your other texts are safe.",
  modelWritten: "An example text, model-written.",
};
