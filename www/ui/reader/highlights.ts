import type { Analysis, TextWord } from "../../lib/api";
import type { Mark } from "../../lib/profile";
import { firstAtLeast, type Stretch } from "./layout";

/** A word is highlighted a step more strongly below each of these chances of being known. */
const STRENGTH_STEPS = [0.75, 0.5, 0.25];

export type Highlight = 0 | 1 | 2 | 3 | "damaged";
export type Marks = ReadonlyMap<string, Mark>;

/** A mark shows at once, without waiting for the analysis of a long text. */
export function highlightOf(word: TextWord, marks: Marks): Highlight {
  const mark = marks.get(word.headword);
  if (mark) return mark.known ? 0 : 3;
  if (word.kind === "damaged") return "damaged";
  let strength = 0;
  while (word.known < (STRENGTH_STEPS[strength] ?? 0)) strength++;
  return strength as Highlight;
}

/** One running word. `index` is into the analysis's spans. */
export interface Token extends Stretch {
  index: number;
  word: TextWord;
}

export const tokenAt = ({ spans, words }: Analysis, index: number): Token => ({
  index,
  start: spans.start[index]!,
  end: spans.end[index]!,
  word: words[spans.word[index]!]!,
});

/** The wanted words that start in a stretch. One that runs past its end is cut short. */
export function tokensIn(
  analysis: Analysis | undefined,
  { start, end }: Stretch,
  isWanted: (word: TextWord, index: number) => unknown = () => true,
): Token[] {
  if (!analysis) return [];
  const tokens = [];
  const stop = firstAtLeast(analysis.spans.start, end);
  for (let index = firstAtLeast(analysis.spans.start, start); index < stop; index++) {
    if (!isWanted(analysis.words[analysis.spans.word[index]!]!, index)) continue;
    const token = tokenAt(analysis, index);
    token.end = Math.min(token.end, end);
    tokens.push(token);
  }
  return tokens;
}

/** A stretch of text as plain strings, with `draw` called for each of `tokens`. */
export function interleave<T>(
  text: string,
  { start, end }: Stretch,
  tokens: Token[],
  draw: (token: Token, written: string) => T,
): (string | T)[] {
  const pieces = [];
  let done = start;
  for (const token of tokens) {
    // The parts of a contraction can share their letters.
    if (token.start < done) continue;
    pieces.push(text.slice(done, token.start), draw(token, text.slice(token.start, token.end)));
    done = token.end;
  }
  return [...pieces, text.slice(done, end)];
}
