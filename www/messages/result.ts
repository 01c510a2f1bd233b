export const result = {
  title: "Can I read this?",
  example: (size: string) => `Example learner, ${size} words`,
  working: "Reading the text…",
  empty: "Paste or type a text to see the result.",
  notEnglish: "This does not look like English, so there is no result.",
  verdict(chance: number): string {
    if (chance >= 0.9) return "A good text to read now.";
    if (chance >= 0.6) return "Probably not too hard.";
    if (chance >= 0.3) return "This text may be hard.";
    return "A hard text for now.";
  },
  meaning: (chance: string, threshold: string, example: boolean) =>
    `${chance} is the chance that ${example ? "this learner knows" : "you know"} at least ${threshold} of the words.`,
  thresholdNames: ["With a little help", "With no help"],
  thresholdWords: (threshold: string) => `${threshold} of the words`,
  coverage: "Words known",
  coverageRange: (low: string, high: string) => `likely ${low} to ${high}`,
  length: "Words in the text",
  limit: "This is about words only. A text can be hard in other ways too.",
  damagedWords: (count: number) =>
    count === 1 ? "One word looks broken." : `${count} words look broken.`,
  more: "See more",
  wordsToLearn: "What to learn first",
  whereToStart: "Where to start",
  charts: "Charts",
  research: "Research settings",

  spreadTitle: "Share of the words known",
  spreadCaption: (threshold: string) => `Higher is more likely. The line is ${threshold}.`,
  spreadLabel: (chance: string, threshold: string) =>
    `${chance} of the chance is at ${threshold} or more.`,
  bandsTitle: "Words by level",
  bandsHelp: "Level 1 holds the 1,000 most common words, level 2 the next 1,000, and so on.",
  bandColumns: ["Level", "Words", "Total", "Known"],
  names: "Names",
  rare: "Rare",

  threshold: "Share of the words that must be known",
  thresholdFixed: "Your teacher has set this.",
  modelColumns: ["Model", "Chance", "Known"],
  models: {
    calibrated: ["Smooth", "Uses all answers, and allows for guesses and mistakes."],
    "band-share": ["Level score", "Uses the score at each level, as in Ehara’s paper."],
    cutoff: ["Cut-off", "All words up to one point are known, and none after it."],
  },
  modelInUse: (name: string) => `Model: ${name}`,
  reset: "Use the normal settings",
};
