import { useApp } from "../../app";
import { SAMPLE } from "../../app/reading";
import type { Passage } from "../../lib/api";
import { passages as messages } from "../../messages/study";
import { usePassages } from "./use-passages";

/** A heading or a line of speech is no place to start. */
const FEWEST_WORDS = 30;

function easiestOf(parts: readonly Passage[]): Passage {
  const long = parts.filter(({ tokenCount }) => tokenCount >= FEWEST_WORDS);
  return (long.length ? long : parts).reduce((best, part) =>
    part.coverage > best.coverage ? part : best,
  );
}

export default function WhereToStart() {
  const app = useApp();
  const { value, error } = usePassages();
  if (error) return <p class="note error">{error}</p>;
  if (!value) return <p class="muted small">{messages.working}</p>;

  const { parts, longest } = value;
  const isAll = longest?.tokenCount === app.analyzed.value?.analysis?.tokenCount;
  const readable = longest && (isAll || longest.tokenCount >= FEWEST_WORDS) ? longest : undefined;
  const { start, tokenCount, probability } = readable ?? easiestOf(parts);
  return (
    <>
      <p>
        {isAll ? messages.all : messages[readable ? "longest" : "easiest"](tokenCount, probability)}
      </p>
      <button class="button" onClick={() => app.scrollTo(start)}>
        {messages.go}
      </button>
      {parts.length > 1 && app.reading.value.text !== SAMPLE.text && (
        <p class="muted small">{messages.stripHelp}</p>
      )}
    </>
  );
}
