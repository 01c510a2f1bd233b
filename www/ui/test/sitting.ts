import type { App } from "../../app";
import { formatCount, formatSize } from "../../lib/format";
import type { Change, Sitting, TestForm, TestItem, TestResult } from "../../lib/profile";

/** A teacher's questions, if there are any. */
export const ownItemsOf = (app: App): TestItem[] | undefined => {
  const assigned = app.options.assignment?.items;
  return assigned?.length ? assigned : app.profile.setting("ownItems");
};

export const builtInItems = async (): Promise<TestItem[]> =>
  (await import("../../../data/items/bank.json")).default.items;

export function startSitting(app: App, form: TestForm): void {
  const seed = crypto.getRandomValues(new Uint32Array(1))[0]!;
  void app.profile.setSetting("sitting", { form, seed, answers: [] });
}

/** The question to ask now, or null when the test is over. */
export async function questionOf(app: App, sitting: Sitting) {
  const items = ownItemsOf(app) ?? (await builtInItems());
  const seen = [...app.profile.table("seen")].sort(([, a], [, b]) => a - b).map(([word]) => word);
  const words = items.map(({ word }) => word);
  const question = await (
    await app.library
  ).nextQuestion({ ...sitting, words, seen, l1: app.l1.value });
  return (
    question && { ...question, item: items[question.index]!, number: sitting.answers.length + 1 }
  );
}

/** Ends a sitting. Its words count as seen only now, or they would change the order of its own questions. */
export const endOf = ({ answers }: Sitting): Change[] => [
  ["settings", "sitting", undefined],
  ...answers.map(({ word }): Change => ["seen", word, Date.now()]),
];

/** The result is filed under the seed, so that two tabs that finish the same sitting add it once. */
export const finishSitting = (app: App, sitting: Sitting): Promise<void> =>
  app.addResult(
    sitting.form,
    { answers: sitting.answers },
    endOf(sitting),
    `sitting-${sitting.seed}`,
  );

/** A size that was typed in is shown as it was typed. */
export const shownSize = ({ source, size, learner }: TestResult): string =>
  source === "size" ? formatCount(learner.vocabularySize ?? size) : formatSize(size);
