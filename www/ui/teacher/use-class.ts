import { useMemo, useState } from "preact/hooks";
import { useApp, useLibrary } from "../../app";
import type { ClassText } from "../../lib/api";
import { bodyOf, lessonOf, type ListedText, textsOf } from "./lesson";
import { membersOf } from "./members";

/** Characters times learners in one call: about eight articles for 200. Figures show after each. */
const BATCH_WORK = 8_000_000;

export type ClassState = ReturnType<typeof useClass>;

/** The class, its texts and their figures. A text is rated again only if it or the class changes. */
export function useClass() {
  const app = useApp();
  const [memberTable, textTable] = [
    app.profile.table("classMembers"),
    app.profile.table("lessonTexts"),
  ];
  const { threshold } = lessonOf(app);
  const members = useMemo(() => membersOf(memberTable), [memberTable]);
  const learners = useMemo(() => members.map(({ learner }) => learner), [members]);
  const texts = useMemo(() => textsOf(app), [textTable]);
  /** By a text's id, with learners in the order of `members`. They lag an edit by a moment. */
  const figures = useMemo(
    () => new Map<string, ClassText & { revision: string }>(),
    [learners, threshold],
  );

  const batch = nextBatch(
    texts.filter(({ id, revision }) => figures.get(id)?.revision !== revision),
    learners.length,
  );
  const [batchesDone, setBatchesDone] = useState(0);
  const { error } = useLibrary(
    async (yomeru) => {
      if (batch.length === 0) return;
      const bodies = await Promise.all(batch.map(({ id }) => bodyOf(app, id)));
      const rated = await yomeru.analyzeClass(bodies, learners, { threshold });
      batch.forEach(({ id, revision }, index) => figures.set(id, { ...rated[index]!, revision }));
      setBatchesDone((done) => done + 1);
    },
    [figures, texts, batchesDone],
  );
  const isWorking = batch.length > 0 && !error;
  return { members, learners, texts, threshold, figures, isWorking, error };
}

function nextBatch(waiting: ListedText[], learners: number): ListedText[] {
  let work = 0;
  return waiting.filter(
    ({ length }, index) => (work += length * Math.max(1, learners)) <= BATCH_WORK || index === 0,
  );
}
