import { useMemo } from "preact/hooks";
import { useApp, useStyles } from "../../app";
import type { Passage } from "../../lib/api";
import { formatChance, formatPercent } from "../../lib/format";
import { passages as messages } from "../../messages/study";
import css from "./passages.css";
import { usePassages } from "./use-passages";

/** More marks than this would each be too thin to see, so short parts are drawn together. */
const MAX_MARKS = 150;
const EASY = 0.6;
const KEY_STEPS: Record<string, number> = {
  ArrowUp: -1,
  ArrowLeft: -1,
  ArrowDown: 1,
  ArrowRight: 1,
  PageUp: -10,
  PageDown: 10,
  Home: -Infinity,
  End: Infinity,
};

type Mark = Pick<Passage, "start" | "end" | "tokenCount" | "probability">;

/** A mark that joins several parts shows their mean chance, weighted by length. */
function marksOf(parts: readonly Passage[], length: number): Mark[] {
  const least = parts.length > MAX_MARKS ? (2 * length) / MAX_MARKS : 0;
  const marks: Mark[] = [];
  for (const part of parts) {
    const last = marks.at(-1);
    if (!last || last.end - last.start >= least) {
      marks.push({ ...part });
      continue;
    }
    last.end = part.end;
    last.tokenCount += part.tokenCount;
    last.probability += ((part.probability - last.probability) * part.tokenCount) / last.tokenCount;
  }
  return marks;
}

/** A map of the whole text, beside it: the easier a part, the wider its mark. */
export default function Strip() {
  const app = useApp();
  useStyles(css);
  const { parts, longest } = usePassages().value ?? {};
  const { length } = app.reading.value.text;
  const marks = useMemo(() => marksOf(parts ?? [], length), [parts, length]);
  if (marks.length < 2) return null;

  const markAt = (offset: number) =>
    Math.max(
      0,
      marks.findLastIndex(({ start }) => start <= offset),
    );
  const position = app.position.value;
  const current = markAt(position);
  const y = (offset: number) => `${(100 * offset) / length}%`;
  const goTo = (index: number) =>
    app.scrollTo(marks[Math.max(0, Math.min(index, marks.length - 1))]!.start);
  return (
    <div
      class="strip"
      role="slider"
      tabIndex={0}
      aria-label={messages.stripLabel}
      aria-orientation="vertical"
      aria-valuemin={1}
      aria-valuemax={marks.length}
      aria-valuenow={current + 1}
      aria-valuetext={messages.place(formatPercent(position / length), marks[current]!.probability)}
      onKeyDown={(event) => {
        const step = KEY_STEPS[event.key];
        if (!step) return;
        event.preventDefault();
        goTo(current + step);
      }}
      onClick={({ clientY, currentTarget }) => {
        const { top, height } = currentTarget.getBoundingClientRect();
        goTo(markAt(((clientY - top) / height) * length));
      }}
    >
      {longest && (
        <div
          class="strip-longest"
          style={{ top: y(longest.start), height: y(longest.end - longest.start) }}
        />
      )}
      {marks.map(({ start, end, probability }) => (
        <div
          class={probability >= EASY ? "strip-mark strip-easy" : "strip-mark"}
          title={formatChance(probability)}
          style={{ top: y(start), height: y(end - start), "--chance": probability }}
        />
      ))}
      <div class="strip-position" style={{ top: y(position) }} />
    </div>
  );
}
