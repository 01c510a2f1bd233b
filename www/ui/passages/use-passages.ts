import { useApp, useLibrary, type Analyzed, type App, type Outcome } from "../../app";
import type { Passages, Yomeru } from "../../lib/api";

/** The strip and the panel show the same passages, so they are found once for each analysis. */
const found = new WeakMap<Analyzed, Promise<Passages & { text: string }>>();

async function find(app: App, yomeru: Yomeru, { text, threshold }: Analyzed) {
  const [learner, options] = [app.learner.peek(), { threshold, model: app.model.peek() }];
  const breaks = app.reading.peek().chapters?.map(({ start }) => start) ?? [];
  const byParagraph = await yomeru.findPassages(text, learner, options);
  if (breaks.length < 2) return { ...byParagraph, text };
  const { parts } = await yomeru.findPassages(text, learner, { ...options, breaks });
  return { parts, longest: byParagraph.longest, text };
}

/** The passages of the text on the screen: its chapters if it has any, or else its paragraphs. */
export function usePassages(): Outcome<Passages> {
  const app = useApp();
  const analyzed = app.analyzed.value!;
  const outcome = useLibrary(
    (yomeru) => {
      if (!found.has(analyzed)) found.set(analyzed, find(app, yomeru, analyzed));
      return found.get(analyzed)!;
    },
    [analyzed],
  );
  return outcome.value?.text === app.reading.value.text
    ? outcome
    : { ...outcome, value: undefined };
}
