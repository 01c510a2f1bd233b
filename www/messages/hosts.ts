import { formatCount } from "../lib/format";

export const hosts = {
  assignment: {
    damaged:
      "This lesson did not open, because part of it is missing or changed. Ask your teacher to send it again.",
    newer: "This lesson needs a newer version of this page. Load the page again and try once more.",
    tooLong: (length: number, limit: number) =>
      `This is too long for a link: it needs ${formatCount(length)} letters, and a link can hold ${formatCount(limit)}. Use fewer or shorter texts, or save it as a file.`,
    tooMuchText: (limit: number) =>
      `The texts are too long. Together they can have ${formatCount(limit)} letters.`,
    wrong: (place: string, cause: string) => `The lesson has a problem at “${place}”: ${cause}`,
    emptyText: "the text is empty",
  },
  export: {
    noSite:
      "A link needs this page to be on the web. Give its web address, or save a file instead.",
    badSite: "The web address must start with https:// or http://.",
    noDictionary: (language: string) =>
      `The ${language} dictionary is not in this copy, and did not load. Choose another language, or use the page on the web.`,
    notLoaded: "Some parts did not load, so nothing was made. Check your connection and try again.",
    defaultTitle: "Yomeru: can I read this?",
    noScript: "Yomeru needs JavaScript. Please turn it on for this page.",
  },
  notInside: (language: string) =>
    `This copy has no ${language} dictionary, so meanings are in English only.`,
  badOrigin: "This page was given a wrong “origin”, so it will tell the page around it nothing.",
  updated: "There is a new version. Load the page again when you want it.",
  lms: {
    missing:
      "Your course was not found, so your result will not reach your teacher. You can go on, and give your teacher your code from the “Me” page.",
    failed:
      "Your answers did not reach your course. You can go on, and we will try again. If this stays, give your teacher your code from the “Me” page.",
    recovered: "Your answers have now reached your course.",
    sent: "Your result was sent to your course.",
    unreadable:
      "The answers that your course has for you cannot be read here. They stay there until you start a new test.",
    testNeeded: "Your course has no result for this lesson yet. Take the test to finish it.",
    onlyTestKept: "Only your test is saved here. Your words and texts will be gone next time.",
    reviewOnly: "You are only looking back at this lesson, so nothing is sent to your course.",
  },
};
