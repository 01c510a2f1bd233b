import type { Call } from "../engine/protocol";
import type { ReadingOptions } from "./analysis";
import { checkArray, checkText, checkTexts } from "./arguments";
import type { Learner } from "./learner";
import type { TargetOptions, TextProblem } from "./study";

export interface ClassText {
  tokenCount: number;
  /** For each learner, the probability of reading the text, and mean coverage. */
  probabilities: number[];
  coverage: number[];
  /** How many of the class are expected to know enough of its words: the sum of `probabilities`. */
  readers: number;
  /** When this is set the lists are empty. */
  problem: TextProblem | null;
}

export interface TeachOptions extends TargetOptions {
  /** The most words to give. The default is 20. */
  limit?: number;
}

export interface WordToTeach {
  headword: string;
  count: number;
  /** Where it first occurs, in UTF-16 offsets. */
  start: number;
  end: number;
  /** How many learners are expected not to know it. */
  learners: number;
  /** Expected readers once this word and those before it are taught. */
  readers: number;
}

export interface ClassApi {
  /** One entry a text. An error about a learner names their place in the list. */
  analyzeClass(
    texts: string[],
    learners: Learner[],
    options?: ReadingOptions,
  ): Promise<ClassText[]>;
  /** The words that help the most learners, until `target` of the class is expected to read it. */
  wordsToTeach(text: string, learners: Learner[], options?: TeachOptions): Promise<WordToTeach[]>;
}

export const classApi = (call: Call): ClassApi => ({
  analyzeClass: async (texts, learners, options = {}) =>
    call("analyzeClass", checkTexts("texts", texts), checkArray("learners", learners), options),
  wordsToTeach: async (text, learners, options = {}) =>
    call("wordsToTeach", checkText("text", text), checkArray("learners", learners), options),
});
