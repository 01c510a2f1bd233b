import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { sentenceOf, useApp, useStyles } from "../../app";
import type { LanguageGuess } from "../../lib/api";
import type { YomeruError } from "../../lib/errors";
import { language } from "../../messages/language";
import css from "./language.css";
import { GuessResult } from "./result";

interface Props {
  onAccept: (l1: string) => void;
  onClose: () => void;
}

const problemFor = (cause: string | null): string | undefined =>
  (language.problems as Record<string, string>)[cause ?? ""];

/** The essay and the guess live in this component's state alone, so nothing can store or export them. */
export default function Guesser({ onAccept, onClose }: Props) {
  useStyles(css);
  const { library } = useApp();
  const [essay, setEssay] = useState("");
  const [isWorking, setWorking] = useState(false);
  const [problem, setProblem] = useState<string>();
  const [guess, setGuess] = useState<LanguageGuess>();
  const box = useRef<HTMLTextAreaElement>(null);
  useLayoutEffect(() => box.current?.focus(), [guess]);

  async function identify(): Promise<void> {
    if (isWorking) return;
    setWorking(true);
    setProblem(undefined);
    try {
      const found = await (await library).identifyLanguage(essay);
      const refusal = problemFor(found.doubt);
      if (refusal) setProblem(refusal);
      else setGuess(found);
    } catch (error) {
      setProblem(problemFor((error as YomeruError).code) ?? sentenceOf(error));
    }
    setWorking(false);
  }

  return (
    <div class="language-guesser stack">
      {guess ? (
        <GuessResult essay={essay} guess={guess} onAccept={onAccept} />
      ) : (
        <div class="stack tight">
          <label class="field">
            {language.essayLabel}
            <span class="muted small">{language.essayHelp}</span>
            {/* Browsers keep fields for autofill, and some send them away to check the spelling. */}
            <textarea
              ref={box}
              rows={9}
              autocomplete="off"
              autocapitalize="off"
              spellcheck={false}
              readOnly={isWorking}
              value={essay}
              onInput={(event) => setEssay(event.currentTarget.value)}
            />
          </label>
          <p class="muted small">{language.privacy}</p>
          <div role="status">
            {isWorking && <p class="muted">{language.working}</p>}
            {problem && <p class="note">{problem}</p>}
          </div>
        </div>
      )}
      <div class="row">
        {guess ? (
          <button class="button" onClick={() => setGuess(undefined)}>
            {language.change}
          </button>
        ) : (
          <button class="button primary" onClick={() => void identify()}>
            {language.guess}
          </button>
        )}
        <button class="button quiet" onClick={onClose}>
          {language.close}
        </button>
      </div>
    </div>
  );
}
