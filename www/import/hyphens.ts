/** Mends the words that a PDF cuts at the ends of lines. The word counter's lexicon decides. */

import type { Yomeru } from "../lib/api";
import type { Block } from "./blocks";

/** "pre- and post-war" is not a cut word. */
const CUT_WORD = /(?<!\p{L})(\p{L}{1,30})- (?!(?:and|or|to)\b)(\p{Ll}{1,30})(?!\p{L})/gu;

/** "argu- ment" becomes "argument", and "long- term" becomes "long-term". */
export async function mendHyphens(blocks: Block[], yomeru: Pick<Yomeru, "analyze">) {
  const cuts = [...new Set(blocks.flatMap((block) => block.text.match(CUT_WORD) ?? []))];
  if (cuts.length === 0) return;
  const sample = cuts.map((cut) => `the ${cut}`).join(", ");
  const analysis = await yomeru.analyze(sample, { vocabularySize: 1000 }).catch(() => undefined);
  // Left as they are, the words are still counted rightly.
  if (!analysis) return;
  const { start, end } = analysis.spans;
  const whole = new Set(Array.from(start, (from, index) => sample.slice(from, end[index])));
  const mended = (cut: string) => cut.replace("- ", whole.has(cut) ? "" : "-");
  for (const block of blocks) block.text = block.text.replace(CUT_WORD, mended);
}
