import type { Call } from "../engine/protocol";
import { checkText } from "./arguments";

export interface Answer {
  word: string;
  result: "correct" | "wrong" | "unknown";
}

/** Plain JSON with exactly one of `answers`, `bandScores` and `vocabularySize`. */
export interface Learner {
  answers?: Answer[];
  /** 20 scores out of 5. */
  bandScores?: number[];
  /** In word families, from 0 to 25,000. */
  vocabularySize?: number;
  /** `[low, high]`: a 90% range for `vocabularySize`. */
  sizeRange?: number[];
  /** With `vocabularySize`, the shape of a tested learner's curve, as `readProfileCode` gives it. */
  curve?: number[];
  /** The first language, as a code such as `es`. Leave it out if there is none. */
  l1?: string;
  /**
   * These two fix the words' probabilities and leave the estimate for other words alone.
   * `unknown` overrides `known`, which overrides `marks`.
   */
  known?: string[];
  unknown?: string[];
  /** Words marked while reading: they are fixed, and also refine the estimate for other words. */
  marks?: { word: string; known: boolean }[];
}

export interface VocabularyEstimate {
  /** The expected number of known families; `low` to `high` is a 90% interval. */
  size: number;
  low: number;
  high: number;
  /** Bands 1 to 20. `known` is the expected share of the band's families. */
  bands: { band: number; known: number; correct: number; asked: number }[];
}

export interface Sitting {
  form: "quick" | "full";
  seed: number;
  /** The word of each item that may be asked. */
  words: string[];
  /** The answers so far, in order. */
  answers: Answer[];
  /** Words asked in earlier sittings, oldest first. They are avoided. */
  seen?: string[];
  l1?: string;
}

export interface Question {
  /** Into the sitting's `words`. */
  index: number;
  /** The order in which to show the four meanings, where 0 is the right one. */
  optionOrder: number[];
  /** From 0 to 1. */
  progress: number;
}

export interface LearnerApi {
  estimateVocabulary(learner: Learner): Promise<VocabularyEstimate>;
  /** The next question, or null when the test is over. The same sitting gives the same question. */
  nextQuestion(sitting: Sitting): Promise<Question | null>;
  /** A short code that restores the test result on another device. */
  profileCode(learner: Learner): Promise<string>;
  /** Forgives case, spacing and letters that look alike, and rejects a code with a typing mistake. */
  readProfileCode(code: string): Promise<Learner>;
}

export const learnerApi = (call: Call): LearnerApi => ({
  estimateVocabulary: (learner) => call("estimateVocabulary", learner),
  nextQuestion: (sitting) => call("nextQuestion", sitting),
  profileCode: (learner) => call("profileCode", learner),
  readProfileCode: async (code) => call("readProfileCode", checkText("code", code)),
});
