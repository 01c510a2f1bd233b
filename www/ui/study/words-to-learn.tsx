import { useRef, useState } from "preact/hooks";
import { useApp, useLibrary, useStyles } from "../../app";
import type { WordToLearn } from "../../lib/api";
import { formatChance, formatPercent } from "../../lib/format";
import { study } from "../../messages/study";
import { Choice } from "../kit/choice";
import { glossEach } from "./glosses";
import { LearningCurve } from "./learning-curve";
import { savingOf } from "./saving";
import { ShortMeaning } from "./short-meaning";
import css from "./study.css";

const TARGETS = [0.5, 0.75, 0.9];
const PAGE = 20;

function WordRows({
  text,
  words,
  onLearned,
}: {
  text: string;
  words: WordToLearn[];
  onLearned: (headword: string) => void;
}) {
  const app = useApp();
  const l1 = app.l1.value;
  const headwords = words.map(({ headword }) => headword);
  const { value: glosses } = useLibrary(
    async (yomeru) => {
      const found = await glossEach(
        yomeru,
        l1,
        words.map((word) => ({ ...word, text })),
      );
      return new Map(found.map((gloss, index) => [headwords[index], gloss]));
    },
    [text, headwords.join(), l1],
  );
  return (
    <ol class="study-list small" aria-label={study.listLabel}>
      {words.map(({ headword, count, start, probability }) => (
        <li key={headword}>
          <div>
            <button
              class="link"
              translate={false}
              title={study.goToWord(headword)}
              onClick={() => app.scrollTo(start)}
            >
              {headword}
            </button>{" "}
            {count > 1 && <span class="muted">{study.times(count)} </span>}
            <ShortMeaning gloss={glosses?.get(headword)} />
          </div>
          <span class="study-chance">
            <span class="hidden-label">{study.chanceAfter} </span>
            {formatChance(probability)}
          </span>
          <button
            class="study-tick"
            title={study.learned}
            aria-label={study.learnedWord(headword)}
            onClick={() => onLearned(headword)}
          >
            ✓
          </button>
        </li>
      ))}
    </ol>
  );
}

export default function WordsToLearn() {
  const app = useApp();
  useStyles(css);
  const status = useRef<HTMLParagraphElement>(null);
  const [target, setTarget] = useState(0.9);
  const [most, setMost] = useState(PAGE);
  const analyzed = app.analyzed.value!;
  const { value, error } = useLibrary(
    async (yomeru) => {
      const { text, threshold, analysis } = analyzed;
      const options = { threshold, target, model: app.model.peek() };
      const list = await yomeru.wordsToLearn(text, app.learner.peek(), options);
      return { text, list, chances: [analysis!, ...list].map(({ probability }) => probability) };
    },
    [analyzed, target],
  );
  if (error) return <p class="note error">{error}</p>;
  if (value?.text !== analyzed.text) return <p class="muted small">{study.working}</p>;

  const { text, list, chances } = value;
  const shown = list.slice(0, most);
  const unsaved = shown.filter(({ headword }) => !app.profile.table("savedWords").has(headword));
  const promise = study.promise(list.length, chances[0]!, chances.at(-1)!);
  // The pressed button goes away in both cases, and the focus must not go with it.
  function markLearned(headword: string) {
    status.current!.focus({ preventScroll: true });
    void app.mark(headword, true, true);
  }
  async function save() {
    status.current!.focus({ preventScroll: true });
    await app.changeWithUndo(study.savedMany(unsaved.length), await savingOf(app, text, unsaved));
  }

  return (
    <>
      <p ref={status} class="study-promise" tabIndex={-1}>
        {list.length ? promise : study.nothingToLearn}
      </p>
      <Choice
        label={study.goal}
        value={target}
        options={TARGETS.map((chance) => [chance, formatPercent(chance)])}
        onChange={setTarget}
      />
      {list.length > 0 && (
        <>
          <LearningCurve chances={chances} label={promise} />
          <WordRows text={text} words={shown} onLearned={markLearned} />
          {list.length > most && (
            <button class="link small" onClick={() => setMost(most + 2 * PAGE)}>
              {study.showMore(list.length - most)}
            </button>
          )}
          {unsaved.length > 0 && (
            <button class="button" onClick={() => save().catch(app.fail)}>
              {study.saveShown(unsaved.length)}
            </button>
          )}
        </>
      )}
    </>
  );
}
