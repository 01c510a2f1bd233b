export const shell = {
  name: "Yomeru",
  menu: "Main menu",
  screens: {
    read: "Read",
    test: "Test",
    shelf: "Shelf",
    words: "Words",
    me: "Me",
    teacher: "Teach",
  },
  wordsTitle: "My words",
  sampleTitle: "The slow way across",
  sampleCredit: "An example text, model-written.",
  close: "Close",
  cancel: "Cancel",
  undo: "Undo",
  undone: (what: string) => `Undone: ${what}`,
  tooLong: (limit: string) => `This text is too long. The limit is ${limit} characters.`,
  tryAgain: "Try again",
  partFailed: "This part did not load.",
  textReplaced: "Your last text was put away.",
  dropHere: "Drop your files here",
  marked: (word: string, known: boolean | undefined) =>
    known === undefined
      ? `“${word}” has no mark now.`
      : known
        ? `You know “${word}”.`
        : `You don’t know “${word}” yet.`,
  storage: {
    blocked: "Nothing is being saved. This page is not allowed to store your work.",
    newer:
      "Nothing is being saved. Your saved work is safe, but it needs a newer version of this page.",
    full: "There is no more room, so your last change was not saved. Your earlier work is safe.",
    failed: "Your last change was not saved. Your earlier work is safe.",
  },
  keepCopy: "Get your code or a file",
  save: "Save file",
  copy: "Copy",
  copied: "Copied.",
  copyByHand: "The text is selected. Please copy it now.",
  noDownload: "No file? Copy it instead",
};
