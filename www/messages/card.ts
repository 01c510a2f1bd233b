import type { PartOfSpeech } from "../lib/api";

const parts: Record<PartOfSpeech, string> = {
  noun: "noun",
  verb: "verb",
  adjective: "adjective",
  adverb: "adverb",
  preposition: "preposition",
  conjunction: "conjunction",
  pronoun: "pronoun",
  determiner: "determiner",
  number: "number",
  interjection: "exclamation",
  name: "name",
  other: "",
};

export const card = {
  parts,
  loading: "Looking for the meaning…",
  failed: "The meaning could not be loaded.",
  translationsFailed: "Words in your language could not be loaded.",
  tryAgain: "Try again",
  notFound: "This word is not in the dictionary.",
  name: "Here this looks like a name.",
  listen: "Listen",
  listenTo: (word: string) => `Listen to “${word}”`,
  inPhrase: "Here it is part of a phrase",
  alone: "The word alone",
  more: "More meanings",
  noTranslation: "We have no word for this in your language.",
  onlyRelated: "This word is not in the dictionary. These may help:",
  related: "In the same word family, with a meaning that may be different:",
  chooseLanguage: "See meanings in your language",
  modelWritten: "This meaning was written by an AI model.",
  credit: "From Open English WordNet, Wiktionary and other open dictionaries.",
};
