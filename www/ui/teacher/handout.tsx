import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { useApp, useLibrary, useStyles } from "../../app";
import type { Explanation, Gloss, WordToTeach, Yomeru } from "../../lib/api";
import { languageName } from "../../lib/language-name";
import { card } from "../../messages/card";
import { handout as messages, teacher } from "../../messages/teacher";
import { withLanguage } from "../card/with-language";
import { Disclosure } from "../kit/disclosure";
import { MAX_EDITED_CHARACTERS } from "../reader/editing";
import { Failure, LanguageField, ViewHead } from "./fields";
import css from "./handout.css";
import { lessonOf, type ListedText, textChange, titleOf } from "./lesson";
import { usePrinting } from "./printing";

/** How much of the sentence is quoted on each side of the word. */
const QUOTED_CHARACTERS = 60;
const TRANSLATIONS = 3;

interface Props {
  text: ListedText;
  body: string;
  words: WordToTeach[];
  onBack: () => void;
}

interface Entry extends WordToTeach {
  gloss: Gloss | null | undefined;
  sentence: Explanation["sentence"];
}

/** In the order of the text, each with the meaning that it has there. */
async function entriesOf(yomeru: Yomeru, { body, words }: Props, language?: string) {
  const entries: Entry[] = [];
  for (const word of words.toSorted((a, b) => a.start - b.start)) {
    const [gloss] = await yomeru.glossesIn(body, [word], language);
    const { sentence } = await yomeru.explain(body, word.start, word.end, language);
    entries.push({ ...word, gloss, sentence });
  }
  return entries;
}

/** A glossary to print. */
export function Handout(props: Props) {
  const { text, body, words, onBack } = props;
  const app = useApp();
  useStyles(css);
  // Printing for one group of learners must not change the assignment.
  const [l1, setLanguage] = useState(lessonOf(app).l1);
  const { sheet, print } = usePrinting(css);
  const [withText, setWithText] = useState(false);
  const [leftOut, setLeftOut] = useState<string[]>([]);
  const { value, error, pending } = useLibrary(
    (yomeru) => withLanguage(l1, (language) => entriesOf(yomeru, props, language)),
    [words, l1],
  );
  const toggle = (word: string) =>
    setLeftOut(leftOut.includes(word) ? leftOut.filter((it) => it !== word) : [...leftOut, word]);

  return (
    <>
      <ViewHead title={messages.title} back={messages.back} onBack={onBack} />
      <div class="stack">
        <div class="row teacher-fields">
          <LanguageField none={teacher.noLanguage} value={l1} onChange={setLanguage} />
          <button class="button primary" disabled={pending || !value} onClick={print}>
            {messages.print}
          </button>
          {body.length <= MAX_EDITED_CHARACTERS && (
            <label class="check">
              <input type="checkbox" checked={withText} onChange={() => setWithText(!withText)} />
              {messages.withText}
            </label>
          )}
        </div>
        <Disclosure title={messages.chooseWords}>
          <div class="row">
            {words.map(({ headword }) => (
              <label class="check">
                <input
                  type="checkbox"
                  checked={!leftOut.includes(headword)}
                  onChange={() => toggle(headword)}
                />
                {headword}
              </label>
            ))}
          </div>
        </Disclosure>
        <p class="muted small">{messages.check}</p>
        <Failure error={value?.translationsFailed ? messages.noTranslations : error} />
      </div>
      <article ref={sheet} class="yomeru-handout" lang="en" aria-busy={pending}>
        <p class="handout-name">{messages.nameLine}</p>
        <h2>{messages.heading(titleOf(text))}</h2>
        <table>
          <thead>
            <tr>
              {messages.columns.map((name) => (
                <th scope="col">{name}</th>
              ))}
            </tr>
          </thead>
          <tbody>
            {value?.found
              .filter(({ headword }) => !leftOut.includes(headword))
              .map((entry) => (
                <Row key={entry.headword} text={text} entry={entry} language={value.language} />
              ))}
          </tbody>
        </table>
        {withText && <p class="handout-text">{body}</p>}
        <p class="handout-small">
          {text.credit} {messages.credit}
        </p>
      </article>
    </>
  );
}

interface MeaningProps {
  text: ListedText;
  word: string;
  language: string;
  /** What the dictionary gives. */
  given: string;
}

/** The dictionary gives a word's everyday sense, which may not be the text's, so it can be changed. */
function Meaning({ text, word, language, given }: MeaningProps) {
  const app = useApp();
  const element = useRef<HTMLDivElement>(null);
  const key = `${language}:${word}`;
  const shown = text.meanings?.[key] || given;
  function show() {
    if (!element.current!.matches(":focus")) element.current!.textContent = shown;
  }
  useLayoutEffect(show, [shown]);
  function save() {
    const meanings = { ...text.meanings, [key]: element.current!.textContent.trim() };
    void app.profile.change([textChange(text, { meanings })]);
  }
  return (
    <div
      ref={element}
      class={language === "en" ? undefined : "handout-translation"}
      lang={language}
      dir="auto"
      role="textbox"
      aria-label={messages.meaningOf(word, languageName(language))}
      contentEditable="plaintext-only"
      spellcheck={false}
      onInput={save}
      onBlur={show}
    />
  );
}

function Row({ text, entry, language }: { text: ListedText; entry: Entry; language?: string }) {
  const { gloss, sentence, headword } = entry;
  const [start, end] = [entry.start - sentence.start, entry.end - sentence.start];
  const [before, after] = [sentence.text.slice(0, start), sentence.text.slice(end)];
  const translations = gloss?.translations.slice(0, TRANSLATIONS) ?? [];
  return (
    <tr>
      <th scope="row">
        {gloss?.headword ?? headword}
        {gloss && (
          <span class="handout-small">
            {card.parts[gloss.partOfSpeech]} {gloss.ipa && `/${gloss.ipa}/`}
          </span>
        )}
      </th>
      <td>
        {language && (
          <Meaning
            text={text}
            word={headword}
            language={language}
            given={translations.join(" · ")}
          />
        )}
        <Meaning text={text} word={headword} language="en" given={gloss?.definition ?? ""} />
      </td>
      <td>
        {before.length > QUOTED_CHARACTERS
          ? before.slice(-QUOTED_CHARACTERS).replace(/^\S*\s?/, "…")
          : before}
        <b>{sentence.text.slice(start, end)}</b>
        {after.length > QUOTED_CHARACTERS
          ? after.slice(0, QUOTED_CHARACTERS).replace(/\s?\S*$/, "…")
          : after}
      </td>
    </tr>
  );
}
