const count = (number: number, one: string) =>
  `${number.toLocaleString("en-US")} ${one}${number === 1 ? "" : "s"}`;

export const me = {
  title: "About me",
  privacy: "Your answers, words and texts stay on this device.",

  lookTitle: "How the page looks",
  theme: "Colours",
  themes: { auto: "Same as my device", light: "Light", dark: "Dark" },
  textSize: "Text size",
  textSizes: ["Small", "Normal", "Large", "Very large"],

  codeTitle: "My code",
  codeHelp:
    "This code holds your test result. Give it to your teacher, or use it on another device.",
  noCode: "After the test you get a short code that holds your result.",
  codeLabel: "Your code",
  enterCode: "Do you have a code? Type or paste it here.",
  useCode: "Use this code",
  codeRestored: (size: string) => `Your result is back: about ${size} words.`,

  backupTitle: "My file",
  backupHelp:
    "One file holds everything: your results, your words and your shelf. Some devices clear old data, so save a file from time to time.",
  saveBackup: "Save everything to a file",
  restore: "Restore from a file",
  pasteBackup: "I copied it as text",
  pasteBackupLabel: "Paste the text that you copied",
  restorePasted: "Restore from this text",
  restored: "Your file is restored.",
  nothingChanged: "Nothing was changed.",
  noRoom: "There is not enough room on this device for that file.",
  conflictTitle: "You already have work here",
  contents: (results: number, words: number, texts: number) =>
    `${count(results, "test result")}, ${count(words, "word")}, ${count(texts, "text")}`,
  here: "Here now",
  inFile: "In the file",
  merge: "Keep both",
  mergeHelp: "Adds what is only in the file. Nothing here is lost.",
  replace: "Use only the file",
  replaceHelp: "Removes what is here now.",

  deleteTitle: "Start again",
  deleteHelp: "Remove all your results, words and texts from this device.",
  delete: "Remove everything",
  deleteQuestion: "Remove everything?",
  deleteWarning: "You cannot get it back, unless you save a file first.",
  deleteYes: "Yes, remove it all",
  deleted: "Everything was removed.",

  marksTitle: "Words I marked",
  noMarks:
    "Choose a word while you read to mark it. Your marks help Yomeru to guess which other words you know.",
  markGroup: (known: boolean, number: number) =>
    `${known ? "I know" : "I don’t know yet"} (${number})`,
  removeMark: (word: string) => `Remove the mark from “${word}”`,
  showMore: "Show more",
};

export const backupMessages = {
  empty: "This file is empty.",
  notBackup: "This is not a file that Yomeru saved.",
  incomplete: "This file is cut short or damaged.",
  damaged: (part: string) => `Part of this file is damaged (${part}).`,
  newer: "This file is from a newer version of Yomeru. Please use that version.",
  tooLarge: (megabytes: number) => `This file is too large. The limit is ${megabytes} MB.`,
};
