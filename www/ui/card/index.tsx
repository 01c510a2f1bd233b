import { useState } from "preact/hooks";
import { useApp, useLibrary, useStyles } from "../../app";
import type { Explanation, TextWord, Usage } from "../../lib/api";
import { card } from "../../messages/card";
import { Disclosure } from "../kit/disclosure";
import type { CardProps } from "../reader/word-popover";
import css from "./card.css";
import { Definitions, UsageView } from "./usage";
import { withLanguage } from "./with-language";

/** The sentence gives the part of speech but not the sense, so the first two are both shown. */
const FIRST_SENSES = 2;

/** What the chosen word means in its sentence. */
export default function WordCard({ text, start, end, word }: CardProps) {
  const app = useApp();
  useStyles(css);
  const l1 = app.l1.value;
  const [attempt, setAttempt] = useState(0);
  const { value, error, pending } = useLibrary(
    (yomeru) => withLanguage(l1, (language) => yomeru.explain(text, start, end, language)),
    [text, start, end, l1, attempt],
  );
  const failure = error ? card.failed : value?.translationsFailed && card.translationsFailed;
  return (
    <div class="card stack tight" aria-busy={pending}>
      <div class="stack tight" aria-live="polite">
        {value ? (
          <Meanings found={value.found} language={value.language} word={word} />
        ) : (
          pending && <p class="muted small">{card.loading}</p>
        )}
      </div>
      {failure && !pending && (
        <p class="note error small" role="alert">
          {failure}{" "}
          <button class="link" onClick={() => setAttempt(attempt + 1)}>
            {card.tryAgain}
          </button>
        </p>
      )}
      {!l1 && !!value?.found.entry.usages.length && app.screens.includes("me") && (
        <button class="link small" onClick={() => (app.screen.value = "me")}>
          {card.chooseLanguage}
        </button>
      )}
    </div>
  );
}

interface MeaningsProps {
  found: Explanation;
  language: string | undefined;
  word: TextWord;
}

function Meanings({ found: { entry, phrase, tag }, language, word }: MeaningsProps) {
  const view = (usage: Usage, limit?: number) => (
    <UsageView usage={usage} language={language} shown={word.headword} limit={limit} />
  );
  const own = entry.usages.filter(({ related }) => !related);
  const related = entry.usages.filter(({ related }) => related);
  // "Mr Baker" is no baker, so the common word's meanings wait behind a click.
  const isName = word.kind === "free" && tag.startsWith("NNP") && own[0]?.partOfSpeech !== "name";
  const first = isName ? undefined : own[0];
  const limit = phrase ? 1 : FIRST_SENSES;
  const [laterSenses, laterUsages] = [first?.definitions.slice(limit), own.slice(first ? 1 : 0)];
  return (
    <>
      {phrase && (
        <section class="card-phrase">
          <p class="card-label">{card.inPhrase}</p>
          {view(phrase.entry.usages[0]!)}
        </section>
      )}
      {phrase && first && <p class="card-label">{card.alone}</p>}
      {first && view(first, limit)}
      {isName && <p>{card.name}</p>}
      {first && language && !first.translations.length && (
        <p class="card-source">{card.noTranslation}</p>
      )}
      {!isName && related.length > 0 && (
        <>
          <p class="card-label">{first ? card.related : card.onlyRelated}</p>
          {related.map((usage) => view(usage, 1))}
        </>
      )}
      {!isName && !phrase && !entry.usages.length && word.kind !== "free" && <p>{card.notFound}</p>}
      {(!!laterSenses?.length || laterUsages.length > 0) && (
        <Disclosure title={card.more}>
          <Definitions items={laterSenses ?? []} start={limit + 1} />
          {laterUsages.map((usage) => view(usage))}
          <p class="card-source">{card.credit}</p>
        </Disclosure>
      )}
    </>
  );
}
