import type { Gloss, TextSpan, Yomeru } from "../../lib/api";
import { withLanguage } from "../card/with-language";

/** The meaning that each word has in its own text. */
export async function glossEach(
  yomeru: Yomeru,
  l1: string | undefined,
  words: readonly (TextSpan & { text: string })[],
): Promise<(Gloss | null)[]> {
  async function ask(language?: string) {
    const glosses = [];
    // One at a time, so that a piece of the dictionary is not loaded by many calls at once.
    for (const word of words)
      glosses.push(...(await yomeru.glossesIn(word.text, [word], language)));
    return glosses;
  }
  return (await withLanguage(l1, ask)).found;
}
