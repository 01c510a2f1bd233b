import { useMemo } from "preact/hooks";
import { useApp, useLibrary } from "../../app";
import type { RankedText } from "../../lib/api";
import type { ShelfEntry } from "../../lib/profile";

export interface Rating extends Omit<RankedText, "index" | "problem"> {
  problem: RankedText["problem"] | "missing";
}

export interface RatedText {
  id: string;
  entry: ShelfEntry;
  rating: Rating;
}

/** Texts are read and rated this many characters at a time, so a shelf of books is never all in memory. */
const BATCH_CHARACTERS = 4_000_000;

/** The shelf, easiest first. A text is rated again only when the learner or the settings change. */
export function useRankedShelf() {
  const app = useApp();
  const entries = app.profile.table("shelf");
  const [learner, threshold, model] = [app.learner.value, app.threshold.value, app.model.value];
  const ratings = useMemo(() => new Map<string, Rating>(), [learner, threshold, model]);

  return useLibrary(
    async (yomeru): Promise<RatedText[]> => {
      for (const ids of batchesOf([...entries].filter(([id]) => !ratings.has(id)))) {
        const bodies = await Promise.all(ids.map((id) => app.profile.readText(id)));
        const texts = bodies.map((body) => body ?? "");
        for (const rating of await yomeru.rankTexts(texts, learner, { threshold, model })) {
          const problem = bodies[rating.index] === undefined ? "missing" : rating.problem;
          ratings.set(ids[rating.index]!, { ...rating, problem });
        }
      }
      return [...entries]
        .map(([id, entry]) => ({ id, entry, rating: ratings.get(id)! }))
        .sort((a, b) => easiestFirst(a.rating, b.rating));
    },
    [entries, ratings],
  );
}

/** Among texts that show the same chance, such as all the very hard ones, coverage decides. */
const easiestFirst = (a: Rating, b: Rating) =>
  Math.round(b.probability * 100) - Math.round(a.probability * 100) || b.coverage - a.coverage;

function batchesOf(entries: [string, ShelfEntry][]): string[][] {
  const batches: string[][] = [];
  let characters = Infinity;
  for (const [id, { length }] of entries) {
    if (characters + length > BATCH_CHARACTERS) {
      batches.push([]);
      characters = 0;
    }
    batches.at(-1)!.push(id);
    characters += length;
  }
  return batches;
}
