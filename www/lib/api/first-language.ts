import type { Call } from "../engine/protocol";
import { checkText } from "./arguments";

/** A place in the essay that pointed to a language. */
export interface LanguageEvidence {
  l1: string;
  /** UTF-16 offsets into the essay. For `long-sentence` they give the sentence's last token. */
  start: number;
  end: number;
  kind: "words" | "spelling" | "punctuation" | "capitals" | "long-sentence";
  /** What the place adds to the language's score. */
  weight: number;
}

export interface LanguageGuess {
  /**
   * Every language of the model, likeliest first. The probabilities assume that the writer's first
   * language is one of them.
   */
  ranking: { l1: string; probability: number }[];
  confident: boolean;
  /** Why it is not confident. With `not-english`, all languages are equal and nothing is marked. */
  doubt: "not-english" | "too-short" | "native-like" | "unclear" | null;
  /** For each of the three likeliest languages, up to eight places, strongest first. */
  evidence: LanguageEvidence[];
}

export interface FirstLanguageApi {
  /**
   * Guesses the first language of the person who wrote `essay`, which needs 100 words for a
   * confident answer. Rejects with `empty-text`, or `too-large` past 100,000 characters.
   */
  identifyLanguage(essay: string): Promise<LanguageGuess>;
}

export const firstLanguageApi = (call: Call): FirstLanguageApi => ({
  identifyLanguage: async (essay) => call("identifyLanguage", checkText("essay", essay)),
});
