import type { Call } from "../engine/protocol";
import { checkNumber, checkNumbers, checkText, checkTexts } from "./arguments";
import type { Learner } from "./learner";

export type Model = "calibrated" | "band-share" | "cutoff";

export interface ReadingOptions {
  /** The share of running words that must be known. The default is 0.95. */
  threshold?: number;
  /** The default is `calibrated`. */
  model?: Model;
}

export interface AnalyzeOptions extends ReadingOptions {
  /** More thresholds, answered in `probabilities`. */
  thresholds?: number[];
  /** Whether to include the distribution of coverage, for a plot. */
  distribution?: boolean;
}

const WORD_KINDS = ["listed", "built", "rare", "damaged", "free"] as const;

export interface TextWord {
  headword: string;
  /** 1 to 25. A built word has its hardest part's band, and other unlisted words have none. */
  band: number | null;
  count: number;
  /** The probability that the learner knows it. */
  known: number;
  /**
   * `built` is unlisted but made of listed parts, `damaged` looks like a broken paste, and `free`
   * counts as known: a name, a number and the like.
   */
  kind: (typeof WORD_KINDS)[number];
}

export interface Analysis {
  /** The probability that coverage reaches the threshold. */
  probability: number;
  /** The same for each of `thresholds`. */
  probabilities: number[];
  /** Shares of running words; `low` to `high` is a 90% interval. */
  coverage: { mean: number; low: number; high: number };
  tokenCount: number;
  words: TextWord[];
  /** One entry a running word: UTF-16 offsets into the text, and an index into `words`. */
  spans: { start: Uint32Array; end: Uint32Array; word: Uint32Array };
  /** `mass[k]` is the probability that coverage is at least `from + k * step` and below the next. */
  distribution?: { from: number; step: number; mass: Float64Array };
}

export interface AnalysisApi {
  /**
   * The probability that the known words cover `threshold` of a text in which word i occurs
   * `counts[i]` times and is known, independently, with probability `known[i]`.
   */
  coverageProbability(
    counts: ArrayLike<number>,
    known: ArrayLike<number>,
    threshold?: number,
  ): Promise<number>;
  /** Entry k is the probability that exactly k running words are known. */
  coverageDistribution(counts: ArrayLike<number>, known: ArrayLike<number>): Promise<Float64Array>;
  /** Rejects with `empty-text` or `not-english` where a number would mean nothing. */
  analyze(text: string, learner: Learner, options?: AnalyzeOptions): Promise<Analysis>;
  /** The probability that the learner knows each word, given in any form. */
  wordProbabilities(
    words: string[],
    learner: Learner,
    options?: { model?: Model },
  ): Promise<number[]>;
}

/** Words cross the boundary as columns, which is many times faster than as objects. */
interface WordColumns {
  headwords: string;
  bands: Uint8Array;
  counts: Uint32Array;
  known: Float64Array;
  kinds: Uint8Array;
}

const toWords = ({ headwords, bands, counts, known, kinds }: WordColumns): TextWord[] =>
  headwords.split("\0").map((headword, index) => ({
    headword,
    band: bands[index] || null,
    count: counts[index]!,
    known: known[index]!,
    kind: WORD_KINDS[kinds[index]!]!,
  }));

const checkWords = (counts: unknown, known: unknown) => [
  checkNumbers("counts", counts),
  checkNumbers("known", known),
];

export const analysisApi = (call: Call): AnalysisApi => ({
  coverageProbability: async (counts, known, threshold = 0.95) =>
    call("coverageProbability", ...checkWords(counts, known), checkNumber("threshold", threshold)),
  coverageDistribution: async (counts, known) =>
    call("coverageDistribution", ...checkWords(counts, known)),
  async analyze(text, learner, options = {}) {
    type Raw = Omit<Analysis, "words"> & { words: WordColumns };
    const raw = await call<Raw>("analyze", checkText("text", text), learner, options);
    return { ...raw, words: toWords(raw.words) };
  },
  wordProbabilities: async (words, learner, options = {}) =>
    call("wordProbabilities", checkTexts("words", words), learner, options),
});
