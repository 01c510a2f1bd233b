import type { Call } from "../engine/protocol";
import { YomeruError } from "../errors";
import { checkText, checkTexts } from "./arguments";

export type PartOfSpeech =
  | "noun"
  | "verb"
  | "adjective"
  | "adverb"
  | "preposition"
  | "conjunction"
  | "pronoun"
  | "determiner"
  | "number"
  | "interjection"
  | "name"
  | "other";

export interface Definition {
  text: string;
  example: string | null;
  partOfSpeech: PartOfSpeech;
  /** Written by a language model for this project, and not taken from WordNet. */
  modelWritten: boolean;
}

/** One headword as one part of speech, with its everyday sense first. */
export interface Usage {
  headword: string;
  partOfSpeech: PartOfSpeech;
  ipa: string | null;
  definitions: Definition[];
  translations: string[];
  /** Not the word that was asked for, but a member of its family or one of its parts. */
  related: boolean;
}

export interface Entry {
  headword: string;
  /** The thousand-word band, from 1 to 25. */
  band: number | null;
  ipa: string | null;
  /** Those of all its `usages` in order; a related word's only if the word has none of its own. */
  definitions: Definition[];
  /** Chosen as `definitions` are. Empty if no language was given. */
  translations: string[];
  /** Likeliest first: "saw" gives the verb "see", then the noun and the verb "saw". */
  usages: Usage[];
}

/** UTF-16 offsets into a text. */
export interface TextSpan {
  start: number;
  end: number;
}

export interface Explanation {
  /** With the part of speech that the word has in this sentence first. */
  entry: Entry;
  /** The word's Penn tag. */
  tag: string;
  /** The sentence, cut to 1,000 characters on each side of the word. */
  sentence: TextSpan & { text: string };
  /** The phrase that the word belongs to, and its words, which an object may split. */
  phrase: { entry: Entry; words: TextSpan[] } | null;
}

/** A word's likeliest meaning. */
export interface Gloss {
  headword: string;
  partOfSpeech: PartOfSpeech;
  ipa: string | null;
  /** The best translation, or else a commoner English word or the start of the definition. */
  short: string;
  /** The language of `short`: the one asked for, or `en`. */
  language: string;
  definition: string | null;
  example: string | null;
  translations: string[];
}

/**
 * `l1` is the language of the translations: ar, de, es, fr, hi, it, ja, ko, pt, ru, te, tr or zh.
 * Without it, or with `en`, there are none. Any other language is an error.
 */
export interface MeaningsApi {
  /** A word or phrase in any form. One that has no entry gets empty lists. */
  lookUp(word: string, l1?: string | null): Promise<Entry>;
  /** The word from `start` to `end`, as its sentence uses it. The text's length does not matter. */
  explain(text: string, start: number, end: number, l1?: string | null): Promise<Explanation>;
  /** A short meaning for each word, or `null` where it has no entry of its own. */
  glosses(words: readonly string[], l1?: string | null): Promise<(Gloss | null)[]>;
  /** As `glosses`, for words in their sentences and phrases. The spans must be in order. */
  glossesIn(
    text: string,
    spans: readonly TextSpan[],
    l1?: string | null,
  ): Promise<(Gloss | null)[]>;
}

/** How much text on each side of the spans goes to the engine: enough for any real sentence. */
const CONTEXT = 1000;

const checkLanguage = (l1: unknown) => (l1 == null ? undefined : checkText("l1", l1));

/** The part of the text around the spans, where it starts, and the spans' offsets within it. */
function around(text: string, spans: readonly TextSpan[]) {
  const { length } = checkText("text", text);
  if (!Array.isArray(spans)) throw new YomeruError("bad-argument", "spans must be an array");
  const offsets = Array.from(spans, (span?: TextSpan) => [
    span?.start,
    span?.end,
  ]).flat() as number[];
  let previous = 0;
  for (const offset of offsets) {
    if (!Number.isInteger(offset) || offset < previous || offset > length) {
      const cause = `start and end must be whole numbers in order, from 0 to ${length}`;
      throw new YomeruError("bad-argument", `${cause}, found ${String(offset)}`);
    }
    previous = offset;
  }
  const from = Math.max(0, (offsets[0] ?? 0) - CONTEXT);
  const part = text.slice(from, previous + CONTEXT);
  return { from, part, offsets: Uint32Array.from(offsets, (offset) => offset - from) };
}

export const meaningsApi = (call: Call): MeaningsApi => ({
  lookUp: async (word, l1) => call("lookUp", checkText("word", word), checkLanguage(l1)),
  async explain(text, start, end, l1) {
    const { from, part, offsets } = around(text, [{ start, end }]);
    const found = await call<Explanation>("explain", part, ...offsets, checkLanguage(l1));
    found.sentence.text = part.slice(found.sentence.start, found.sentence.end);
    for (const span of [found.sentence, ...(found.phrase?.words ?? [])]) {
      span.start += from;
      span.end += from;
    }
    return found;
  },
  glosses: async (words, l1) => call("glosses", checkTexts("words", words), checkLanguage(l1)),
  async glossesIn(text, spans, l1) {
    const { part, offsets } = around(text, spans);
    return call("glossesIn", part, offsets, checkLanguage(l1));
  },
});
