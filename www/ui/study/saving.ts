import type { App } from "../../app";
import type { TextSpan } from "../../lib/api";
import type { Change } from "../../lib/profile";

export interface PlacedWord extends TextSpan {
  headword: string;
}

/** The changes that save words of the text being read, each with its sentence. */
export async function savingOf(
  app: App,
  text: string,
  words: readonly PlacedWord[],
): Promise<Change[]> {
  const yomeru = await app.library;
  const source = app.reading.peek().title || undefined;
  const at = Date.now();
  return Promise.all(
    words.map(async ({ headword, start, end }): Promise<Change> => {
      const { sentence } = await yomeru.explain(text, start, end);
      const place = { start: start - sentence.start, end: end - sentence.start };
      return ["savedWords", headword, { sentence: sentence.text, ...place, source, at }];
    }),
  );
}
