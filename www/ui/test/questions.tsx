import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { useApp, useAsync } from "../../app";
import type { Answer } from "../../lib/api";
import type { Sitting } from "../../lib/profile";
import { shell } from "../../messages/shell";
import { test } from "../../messages/test";
import { endOf, finishSitting, questionOf } from "./sitting";

const Sentence = ({ text }: { text: string }) => (
  <p class="test-sentence">
    {text.split(/\[(.*?)\]/).map((piece, index) => (index % 2 ? <strong>{piece}</strong> : piece))}
  </p>
);

export function Questions({ sitting }: { sitting: Sitting }) {
  const app = useApp();
  const [attempt, setAttempt] = useState(0);
  const {
    value: question,
    error,
    pending,
  } = useAsync(async () => {
    const next = await questionOf(app, sitting);
    if (!next) await finishSitting(app, sitting);
    return next;
  }, [JSON.stringify(sitting), attempt]);

  const prompt = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    // A test that resumes inside another page must not pull that page to itself as it loads.
    if (app.options.ownsPage || navigator.userActivation?.hasBeenActive !== false)
      prompt.current?.focus();
  }, [question?.item]);

  // A key can come before the screen has caught up with the last one; it must not answer an unseen question.
  const isCurrent = () => !pending && app.profile.setting("sitting") === sitting;
  const setAnswers = (answers: Answer[]) =>
    isCurrent() && app.profile.setSetting("sitting", { ...sitting, answers });
  const goBack = () => setAnswers(sitting.answers.slice(0, -1));

  /** `place` counts from 1 down the list, and 0 is "I don't know". */
  function answer(place: number) {
    if (!question) return;
    const result = !place ? "unknown" : question.optionOrder[place - 1] === 0 ? "correct" : "wrong";
    void setAnswers([...sitting.answers, { word: question.item.word, result }]);
  }

  function onKeyDown(event: KeyboardEvent) {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    // On some keyboards the digit keys type other characters.
    const digit = /^([0-5])$/.exec(event.key) ?? /^Digit([0-5])$/.exec(event.code);
    if (!digit && event.key !== "ArrowLeft" && event.key !== "Backspace") return;
    event.preventDefault();
    if (event.repeat) return;
    if (digit) answer(Number(digit[1]) % 5);
    else void goBack();
  }

  // The keys go on working after a click beside the question.
  const screen = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const main = screen.current!.closest<HTMLElement>(".main")!;
    main.addEventListener("keydown", onKeyDown);
    return () => main.removeEventListener("keydown", onKeyDown);
  });

  const option = (place: number, text: string) => (
    // The second click of a double click would land on the next question.
    <button
      class={place ? "test-option" : "test-option test-unknown"}
      onClick={({ detail }) => detail === 2 || answer(place)}
    >
      <kbd aria-hidden="true">{place}</kbd>
      {text}
    </button>
  );

  return (
    <div ref={screen} class="test-sitting stack">
      <div class="row spread muted">
        <h1 tabIndex={-1}>{test.forms[sitting.form].name}</h1>
        {question && <span class="small">{test.question(question.number)}</span>}
      </div>
      <progress
        aria-label={test.progress}
        value={question?.progress ?? (sitting.answers.length && !error ? 1 : 0)}
      />
      {question ? (
        <>
          <div
            key={question.number}
            ref={prompt}
            class="test-prompt"
            tabIndex={-1}
            role="group"
            aria-label={`${test.question(question.number)}: ${question.item.word}`}
            translate={false}
          >
            <h2>{question.item.word}</h2>
            <Sentence text={question.item.sentence} />
          </div>
          <div class="stack tight" role="group" aria-label={test.choose} translate={false}>
            {question.optionOrder.map((index, place) =>
              option(place + 1, [question.item.answer, ...question.item.distractors][index]!),
            )}
            {option(0, test.dontKnow)}
          </div>
        </>
      ) : error && !pending ? (
        <p class="note error" role="alert">
          {error}{" "}
          <button class="link" onClick={() => setAttempt(attempt + 1)}>
            {shell.tryAgain}
          </button>
        </p>
      ) : (
        <p class="muted">{test.loading}</p>
      )}
      <div class="row spread small">
        <button class="button quiet" disabled={!sitting.answers.length} onClick={goBack}>
          <span aria-hidden="true">←</span> {test.back}
        </button>
        <button
          class="button quiet"
          onClick={() => app.changeWithUndo(test.stopped, endOf(sitting))}
        >
          {test.stop}
        </button>
      </div>
      <p class="test-keys muted small">{test.keys}</p>
    </div>
  );
}
