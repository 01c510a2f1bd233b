import { formatChance, formatCount, formatPercent, formatSize } from "../lib/format";

const counted = (count: number, noun: string) =>
  `${formatCount(count)} ${noun}${count === 1 ? "" : "s"}`;
const quoted = (cell: string) => `“${cell.length > 60 ? `${cell.slice(0, 60)}…` : cell}”`;
const SHOWN_NAMES = 12;
const some = (names: string[]) =>
  names.slice(0, SHOWN_NAMES).join("; ") +
  (names.length > SHOWN_NAMES ? ` and ${names.length - SHOWN_NAMES} more` : "");

export const teacher = {
  title: "Teach",
  intro: "See which texts your class can read, and which words to teach first.",
  parts: "Part of this page",
  classView: "Class view",
  assignment: "Make an assignment",
  privacy: "All of this stays in this browser. To keep a copy, save a backup on the “Me” page.",
  working: "Working…",
  threshold: "Words that a reader must know",
  thresholdOption: (share: number) =>
    `${formatPercent(share, 1)}${{ 0.9: ", with a teacher", 0.95: ", with a little help", 0.98: ", with no help" }[share] ?? ""}`,
  language: "Translate words into",
  noLanguage: "English only",
};

export const learners = {
  stepsTitle: "How it works",
  steps: [
    "Make an assignment and give it to your class. Each learner takes a short test and gets a code.",
    "Paste the codes here, or open your own list or the grades from Moodle or Canvas.",
    "Add texts to see who can read each one, and which words to teach first.",
  ],
  tryExample: "Try an example class",
  exampleName: (number: number) => `Learner ${number}`,
  example: "This is an example class, not real people. It goes away when you add your learners.",
  exampleFigures: "These numbers are for the example class.",
  removeExample: "Remove the example",
  exampleRemoved: "The example was removed.",

  title: "Learners",
  summary: (count: number, least: number, most: number) =>
    `${counted(count, "learner")}, with ${least === most ? "about" : `${formatSize(least)} to`} ${formatSize(most)} word families.`,
  addMore: "Add learners",
  pasteLabel: "Paste codes, one on each line. A name can go before or after the code.",
  add: "Add to the class",
  nothingPasted: "Paste some codes first.",
  open: "Open a spreadsheet",
  help: (limit: number) =>
    `An Excel or CSV file with a “Name” column, and a “Code” column, a “Size” column or 20 level scores. Or the grades from Moodle or Canvas. A class can have ${formatCount(limit)} learners.`,
  noName: (number: number) => `No name ${number}`,
  full: (count: number, limit: number) =>
    `That would make ${counted(count, "learner")}, and a class can have ${formatCount(limit)}. Nobody was added.`,
  added: (count: number) =>
    count ? `Added ${counted(count, "learner")}.` : "Nobody new was added.",
  updated: (names: string[]) => `These names were here, and now have a new result: ${some(names)}.`,
  alreadyHere: (count: number) => `Already in the class: ${count}.`,
  withoutResult: (names: string[]) => `Left out, with no result or a zero: ${some(names)}.`,
  problems: (count: number) => `${counted(count, "row")} could not be used:`,
  removeOne: (name: string) => `Remove ${name}`,
  removed: (name: string) => `${name} was removed.`,
  removeAll: "Remove all learners",
  allRemoved: "All learners were removed.",

  chooseTitle: "Which column has the results?",
  chooseHelp: "Choose the column for the Yomeru test. Other grades would give wrong numbers.",
  column: "Column",
  chooseColumn: "Choose a column…",
  meaning: "The numbers are",
  meanings: { grade: "Grades", size: "Numbers of words" },
  outOf: "Highest possible grade",
  badOutOf: "Type the highest possible grade, such as 100.",
  gradeHelp: "A grade of 20 out of 100 means 4,000 word families.",
  sampleColumns: ["Learner", "In the file", "Word families"],
  addChosen: (count: number) => `Add ${counted(count, "learner")}`,
};

export const classFile = {
  noResults:
    "No codes, sizes or grades were found. Give each learner a row, under the headings “Name” and “Code” or “Size”.",
  tooMany: (limit: number) =>
    `This list is too long. A class can have ${formatCount(limit)} learners.`,
  tooWide: (limit: number) =>
    `This table has too many columns. The limit is ${formatCount(limit)}.`,
  levelCount: (found: number) =>
    `There are scores for ${found} levels, but there must be 20. Put 0 for a level that was too hard to try.`,
  sheet: (number: number) => `Sheet ${number}: `,
  column: (number: number) => `Column ${number}`,
  codes: "Codes",
  bands: (first: string) => `20 level scores, from ${quoted(first)}`,
  rowName: (number: number) => `Row ${number}`,
  row: (number: number, name: string, problem: string) =>
    `Row ${number}${name && `, ${quoted(name)}`}: ${problem}`,
  noCode: "no code was found. Check it for typing mistakes.",
  badCode: (cause: string) => `${cause}. Ask for the code again.`,
  twoCodes: "there are two codes. Put one on each line.",
  badSize: (cell: string) => `${quoted(cell)} is not a number of words from 100 to 25,000.`,
  badGrade: (cell: string, outOf: number) => `${quoted(cell)} is not a grade from 0 to ${outOf}.`,
  badScore: (level: number, cell: string) =>
    `level ${level} needs a score from 0 to 5, but ${cell ? `has ${quoted(cell)}` : "is empty"}.`,
  noName: "there is no name.",
  extraCells: 'there are more cells than headings. Put " marks around a cell that has a comma.',
  notALearner: "this is not a learner, so it was left out.",
  repeated: (row: number) => `this is the same as row ${row}, so it counts once.`,
  sameName: (name: string) =>
    `another row has this name, so this one is ${quoted(name)}. If they are one person, remove one.`,
};

export const texts = {
  title: "Texts",
  none: "Add the texts that you may want to use.",
  paste: "Paste a text",
  open: "Open files",
  fromShelf: "From my shelf",
  emptyShelf: "Your shelf is empty. You can add texts to it on the “Shelf” page.",
  titleLabel: "Title",
  textLabel: "Text",
  untitled: "No title",
  add: "Add this text",
  addChosen: (count: number) => `Add ${counted(count, "text")}`,
  blank: "Paste or type the text first.",
  added: (count: number) => `Added ${counted(count, "text")}.`,
  alreadyHere: (titles: string[]) => `Already here: ${some(titles)}.`,
  full: (count: number, characters: number) =>
    `There is room for ${count} texts, with ${characters / 1e6} million letters in all. Remove a text first.`,
  aboutFile: (name: string, problem: string) => `${name}: ${problem}`,
  length: (words: number) => counted(words, "word"),
  edited: "changed by you",
  readers: (readers: number, size: number) =>
    `About ${formatCount(readers)} of ${size} can read it`,
  prepare: "Prepare",
  prepareOne: (title: string) => `Prepare “${title}”`,
  removeOne: (title: string) => `Remove “${title}”`,
  removed: (title: string) => `“${title}” was removed.`,
  removeAll: "Remove all texts",
  allRemoved: "All texts were removed.",
  problems: {
    "not-english": "This does not look like English.",
    "empty-text": "This has no words.",
  },
};

export const grid = {
  title: "Who can read what",
  meaning: (threshold: number) =>
    `Each number is the chance that the learner knows at least ${formatPercent(threshold, 1)} of the words in the text. It is about words only: a text can be hard in other ways too.`,
  order: "Order of learners",
  byName: "By name",
  bySize: "Fewest words first",
  name: "Name",
  size: "Size",
  code: "Code",
  sizeHelp: "Size is the number of word families that the learner knows.",
  readers: "Can read it",
  readersOf: (readers: number, size: number) => `${formatCount(readers)} of ${size}`,
  shown: (first: number, last: number, size: number) => `Learners ${first} to ${last} of ${size}`,
  earlier: "Back",
  later: "Next",
  save: "Save as a spreadsheet (CSV)",
  chanceColumn: (title: string, threshold: number) =>
    `${title} (% chance at ${formatPercent(threshold, 1)})`,
};

export const prepare = {
  back: "Back to the class",
  title: "Prepare a text",
  editHelp:
    "The marked words are the ones to teach. Change any of them to an easier word, and the numbers change as you type.",
  tooLong: "This text is too long to change here. Paste one part of it as a new text.",
  reset: "Go back to the first version",
  wasReset: "The text is as it first was.",
  canRead: "can read this text",
  share: (share: number) => `That is ${formatChance(share)} of the class.`,
  before: (share: number) => `Before your changes it was ${formatChance(share)}.`,
  wordsTitle: "Words to teach first",
  promise: (words: number, share: number) =>
    `Teach ${words === 1 ? "this word" : `these ${words} words`}, and ${formatChance(share)} of the class can read it.`,
  noWords: "Almost everyone can read this text already.",
  wordColumns: ["Word", "Learners who need it", "Class can then read"],
  limit: "Most words to teach",
  makeHandout: "Make a handout",
};

export const handout = {
  back: "Back to the text",
  title: "Handout",
  print: "Print",
  withText: "Print the text too",
  check:
    "Check each meaning: a word can have more than one. Click a meaning to change it, or delete it to get ours back.",
  meaningOf: (word: string, language: string) => `Meaning of ${word} in ${language}`,
  chooseWords: "Choose the words",
  heading: (title: string) => `Words for “${title}”`,
  nameLine: "Name:",
  columns: ["Word", "Meaning", "In the text"],
  noTranslations: "The translations did not load, so the meanings are in English only.",
  credit: "Made with Yomeru. Meanings come from WordNet and other open dictionaries.",
};

export const assignment = {
  textsTitle: "1. Choose the texts",
  textsHelp: "With no text, learners take the test and then use texts of their own.",
  testTitle: "2. Choose the test and the help",
  titleLabel: "Name of the assignment",
  form: "Test",
  forms: { quick: "Quick, about 5 minutes", full: "Full, about 20 minutes" },
  ownLanguage: "Let each learner choose",
  ownItems: (count: number) => `The test uses your ${counted(count, "question")}.`,
  previewTitle: "3. Try it as a learner",
  previewHelp: "Nothing that you do in the preview is saved.",
  showPreview: "Show the preview",
  hidePreview: "Close the preview",
  giveTitle: "4. Give it to your class",
  way: "How to give it",
  ways: { link: "Link", scorm: "Moodle or Canvas", file: "File", frame: "In a web page" },
  help: {
    link: "Send this link to your learners. After the test, each one gets a code to give to you.",
    scorm:
      "Add this SCORM package to your course, and do not unzip it. Results go to your grade book, where 20 out of 100 means 4,000 word families. It is not a mark, so leave it out of the course total.",
    file: "One file that opens with a double click, with no internet. It is best on a computer, as many phones will not open it. After the test, each learner gets a code to give to you.",
    frame:
      "Paste this into the HTML view of a page in your course or on your site. After the test, each learner gets a code to give to you.",
  },
  linkLabel: "Link for your learners",
  frameLabel: "HTML for your page",
  longLink: (length: number) =>
    `The texts are inside the link, so it is long: ${formatCount(length)} letters. Some chat and mail programs cut long links. Send it to yourself first, and try it.`,
  onlyHere:
    "A link to this page would not work for your learners, because the page is only on your computer. Choose “File” or “Moodle or Canvas”, or type the address where your school has put Yomeru on the web.",
  siteLabel: "Web address of Yomeru",
  typedLocal: "That address works on this computer only, so your learners could not open it.",
  ownNetwork: "This address works only inside your own network. It will not open from home.",
  typedSite: "We cannot check that Yomeru is at that address. Try it before you give it out.",
  save: { scorm: "Save the SCORM package", file: "Save the file" },
  making: "Making the file…",
  saved: (name: string, bytes: number) =>
    `Look for ${name} (${Math.ceil(bytes / 1e6)} MB) in your downloads.`,
  oneLanguage: "No language is chosen in step 2, so this copy will explain words in English only.",
  reopen: "Start from a link that I made before",
  reopenLabel: "Paste the link",
  reopenButton: "Open it",
  notALink: "That link has no assignment in it.",
  reopened: "The assignment from the link is open.",
};
