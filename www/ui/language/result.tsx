import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { LanguageEvidence, LanguageGuess } from "../../lib/api";
import { formatChance, formatPercent } from "../../lib/format";
import { language } from "../../messages/language";
import { Choice } from "../kit/choice";
import { nameOf } from "./names";

interface Props {
  essay: string;
  guess: LanguageGuess;
  onAccept: (l1: string) => void;
}

export function GuessResult({ essay, guess, onAccept }: Props) {
  const likeliest = guess.ranking.slice(0, 3);
  const first = likeliest[0]!.l1;
  const [shown, setShown] = useState(first);
  const heading = useRef<HTMLHeadingElement>(null);
  useLayoutEffect(() => heading.current?.focus(), []);
  const doubt = guess.doubt === "native-like" ? guess.doubt : "unclear";

  return (
    <>
      <div class="stack tight">
        <h3 ref={heading} tabIndex={-1} class="language-verdict">
          {guess.confident ? language.sure(nameOf(first)) : language.unsure}
        </h3>
        <p class="muted">
          {language.notes[guess.confident ? "sure" : doubt]} {language.known(guess.ranking.length)}
        </p>
      </div>
      <ol class="language-ranking">
        {likeliest.map(({ l1, probability }) => (
          <li key={l1}>
            <span>{nameOf(l1)}</span>
            {/* The chances assume a learner, so for native-like English they would mislead. */}
            {doubt !== "native-like" && (
              <>
                <span class="language-bar" style={{ "--chance": formatPercent(probability) }} />
                <span class="language-chance">{formatChance(probability)}</span>
              </>
            )}
            <button
              class={guess.confident && l1 === first ? "button primary" : "button"}
              aria-label={language.accept(nameOf(l1))}
              onClick={() => onAccept(l1)}
            >
              {language.acceptShort}
            </button>
          </li>
        ))}
      </ol>
      <div class="stack tight">
        <h3>{language.evidence}</h3>
        <Choice
          label={language.evidenceFor}
          value={shown}
          options={likeliest.map(({ l1 }) => [l1, nameOf(l1)] as const)}
          onChange={setShown}
        />
        <p class="muted small" role="status">
          {language.evidenceHelp(nameOf(shown))}
        </p>
        <MarkedEssay essay={essay} places={guess.evidence.filter(({ l1 }) => l1 === shown)} />
      </div>
    </>
  );
}

function MarkedEssay({ essay, places }: { essay: string; places: LanguageEvidence[] }) {
  const inOrder = [...places].sort((a, b) => a.start - b.start);
  return (
    <div class="language-essay" role="group" aria-label={language.yourText} tabIndex={0}>
      {inOrder.map(({ start, end, kind }, index) => (
        <>
          {essay.slice(inOrder[index - 1]?.end ?? 0, start)}
          <mark>{essay.slice(start, end)}</mark>
          {language.kinds[kind] && <small>{language.kinds[kind]}</small>}
        </>
      ))}
      {essay.slice(inOrder.at(-1)?.end ?? 0)}
    </div>
  );
}
