import { useApp } from "../../app";
import { formatCount, formatDate } from "../../lib/format";
import { history, type TestResult } from "../../lib/profile";
import { test } from "../../messages/test";
import { Area, Chart, Dots, Line } from "../kit/chart";
import { CloseButton } from "../kit/close-button";
import { Table } from "../kit/table";
import { shownSize } from "./sitting";

const DAY_MS = 86_400_000;

function HistoryChart({ results }: { results: TestResult[] }) {
  const [first, last] = [results[0]!, results.at(-1)!];
  // Results from one day are spaced evenly, since their times mean nothing.
  const places = results.map(({ at }, index) => (last.at - first.at < DAY_MS ? index : at));
  const points = (key: "size" | "low" | "high") =>
    results.map((result, index) => [places[index]!, result[key]] as const);
  const [min, max] = [places[0]!, places.at(-1)!];
  const margin = (max - min) * 0.12;
  const top = Math.ceil(Math.max(1, ...results.map(({ high }) => high)) / 2000) * 2000;
  return (
    <Chart
      label={test.historyLabel(shownSize(first), shownSize(last))}
      x={{
        min: min - margin,
        max: max + margin,
        ticks: [
          [min, formatDate(first.at)],
          [max, formatDate(last.at)],
        ],
      }}
      y={{ min: 0, max: top, ticks: [0, top / 2, top].map((size) => [size, formatCount(size)]) }}
    >
      {(scale) => (
        <>
          <Area scale={scale} points={[...points("high"), ...points("low").reverse()]} />
          <Line scale={scale} points={points("size")} />
          <Dots scale={scale} points={points("size")} />
        </>
      )}
    </Chart>
  );
}

export function History() {
  const app = useApp();
  const results = history(app.profile);
  if (results.length < 2) return null;
  const rows = results.map(([id, result]) => [
    formatDate(result.at),
    test.sources[result.source],
    shownSize(result),
    <CloseButton
      label={test.removeResult(shownSize(result), formatDate(result.at))}
      onClick={() => app.changeWithUndo(test.removed, [["results", id, undefined]])}
    />,
  ]);
  return (
    <section class="panel stack">
      <h2>{test.historyTitle}</h2>
      <HistoryChart results={results.map(([, result]) => result)} />
      <Table
        columns={[...test.historyColumns, <span class="hidden-label">{test.remove}</span>]}
        rows={rows.reverse()}
      />
    </section>
  );
}
