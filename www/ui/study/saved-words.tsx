import { useRef, useState } from "preact/hooks";
import { useApp, useLibrary, useStyles } from "../../app";
import type { Yomeru } from "../../lib/api";
import type { SavedWord } from "../../lib/profile";
import { study } from "../../messages/study";
import { SaveOrCopy } from "../kit/save-or-copy";
import type { Card } from "./cards";
import { glossEach } from "./glosses";
import { ShortMeaning } from "./short-meaning";
import css from "./study.css";

const PAGE = 30;

async function cardsOf(
  yomeru: Yomeru,
  l1: string | undefined,
  saved: [string, SavedWord][],
): Promise<Card[]> {
  const places = saved.map(([, { sentence, start, end }]) => ({ text: sentence, start, end }));
  const glosses = await glossEach(yomeru, l1, places);
  return saved.map(([headword, word], index) => ({
    ...word,
    headword,
    gloss: glosses[index] ?? null,
  }));
}

export default function SavedWords() {
  const app = useApp();
  useStyles(css);
  const heading = useRef<HTMLHeadingElement>(null);
  const [most, setMost] = useState(PAGE);
  const [table, l1] = [app.profile.table("savedWords"), app.l1.value];
  const saved = [...table].sort(([, a], [, b]) => b.at - a.at);
  const shown = saved.slice(0, most);
  const cards = useLibrary((yomeru) => cardsOf(yomeru, l1, shown), [table, l1, most]).value;
  const glosses = new Map(cards?.map(({ headword, gloss }) => [headword, gloss]));

  const fileOf = (format: "ankiFile" | "csvFile") => async () =>
    (await import("./cards"))[format](await cardsOf(await app.library, l1, saved));
  function remove(headword: string) {
    heading.current!.focus();
    void app.changeWithUndo(study.removed(headword), [["savedWords", headword, undefined]]);
  }

  return (
    <section class="panel stack">
      <h2 ref={heading} tabIndex={-1}>
        {study.savedTitle}
      </h2>
      {saved.length === 0 ? (
        <p class="muted">{study.noneSaved}</p>
      ) : (
        <>
          <ul class="study-list">
            {shown.map(([headword, { sentence, start, end, source }]) => (
              <li key={headword}>
                <div class="stack tight">
                  <p>
                    <strong translate={false}>{headword}</strong>{" "}
                    <ShortMeaning gloss={glosses.get(headword)} />
                  </p>
                  <p class="study-sentence">
                    {sentence.slice(0, start)}
                    <u>{sentence.slice(start, end)}</u>
                    {sentence.slice(end)} {source && <cite class="muted small">{source}</cite>}
                  </p>
                </div>
                <button
                  class="link small"
                  aria-label={study.removeWord(headword)}
                  onClick={() => remove(headword)}
                >
                  {study.remove}
                </button>
              </li>
            ))}
          </ul>
          {saved.length > most && (
            <button class="link" onClick={() => setMost(most + 5 * PAGE)}>
              {study.showMore(saved.length - most)}
            </button>
          )}
          <div class="study-exports">
            <SaveOrCopy
              label={study.toAnki}
              name="yomeru-words-anki.txt"
              type="text/plain"
              content={fileOf("ankiFile")}
            />
            <SaveOrCopy
              label={study.toCsv}
              name="yomeru-words.csv"
              type="text/csv"
              content={fileOf("csvFile")}
            />
          </div>
          <p class="muted small">{study.ankiHelp}</p>
        </>
      )}
    </section>
  );
}
