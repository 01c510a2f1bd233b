import type { Call } from "../engine/protocol";
import type { ReadingOptions } from "./analysis";
import { checkText, checkTexts } from "./arguments";
import type { Learner } from "./learner";

export interface TargetOptions extends ReadingOptions {
  /** The probability to reach. The default is 0.9. */
  target?: number;
}

export interface WordToLearn {
  headword: string;
  /** Readability once this word and those before it are known. */
  probability: number;
  count: number;
  /** Where it first occurs, in UTF-16 offsets. */
  start: number;
  end: number;
}

export interface PassageOptions extends TargetOptions {
  /** UTF-16 offsets at which parts begin, such as chapters. The default is each paragraph. */
  breaks?: number[];
}

export interface Passage {
  /** UTF-16 offsets of its first and last words. */
  start: number;
  end: number;
  tokenCount: number;
  probability: number;
  /** Mean coverage. */
  coverage: number;
}

export interface Passages {
  /** Each part that has a word, in order. */
  parts: Passage[];
  /** The longest run of whole parts found whose own probability reaches the target. */
  longest: Passage | null;
}

/** Why one of several texts has no figures. */
export type TextProblem = "empty-text" | "not-english";

export interface RankedText {
  /** Into the texts that were given. */
  index: number;
  probability: number;
  /** Mean coverage. */
  coverage: number;
  tokenCount: number;
  /** When this is set the figures are 0, and mean nothing. */
  problem: TextProblem | null;
}

export interface StudyApi {
  /** A short list that reaches the target, best first. It is empty if the target is already met. */
  wordsToLearn(text: string, learner: Learner, options?: TargetOptions): Promise<WordToLearn[]>;
  /** The readability of each part of a text, and the longest stretch that the learner can read. */
  findPassages(text: string, learner: Learner, options?: PassageOptions): Promise<Passages>;
  /** Easiest first. */
  rankTexts(texts: string[], learner: Learner, options?: ReadingOptions): Promise<RankedText[]>;
}

export const studyApi = (call: Call): StudyApi => ({
  wordsToLearn: async (text, learner, options = {}) =>
    call("wordsToLearn", checkText("text", text), learner, options),
  findPassages: async (text, learner, options = {}) =>
    call("findPassages", checkText("text", text), learner, options),
  rankTexts: async (texts, learner, options = {}) =>
    call("rankTexts", checkTexts("texts", texts), learner, options),
});
