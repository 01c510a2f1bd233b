import { useMemo } from "preact/hooks";
import type { Analysis } from "../../lib/api";
import { formatChance, formatCount, formatPercent } from "../../lib/format";
import { result } from "../../messages/result";
import { Bars, Chart, Line } from "../kit/chart";
import { Table } from "../kit/table";

const MAX_BARS = 44;
/** Rarer bands are grouped, each group ending at one of these. */
const BAND_GROUP_ENDS = [1, 2, 3, 4, 5, 8, 14, 25];

interface Props {
  analysis: Analysis;
  threshold: number;
}

function Distribution({ analysis: { distribution, probability }, threshold }: Props) {
  if (!distribution) return null;
  const { from, step, mass } = distribution;
  const floor = Math.max(...mass) / 500;
  const visible = [...mass]
    .map((chance, index) => [from + index * step, chance] as const)
    .filter(([, chance]) => chance > floor);
  const min = Math.max(0, Math.floor(Math.min(visible[0]![0], threshold - 0.005) * 50) / 50);
  const max = Math.min(1, Math.ceil(Math.max(visible.at(-1)![0], threshold + 0.005) * 50) / 50);

  // Bars are counted from the threshold, so that none lies across it.
  const width = step * Math.ceil((max - min) / MAX_BARS / step);
  const bars = new Map<number, number>();
  for (const [coverage, chance] of visible) {
    const bar = Math.floor((coverage - threshold) / width + 1e-6);
    bars.set(bar, (bars.get(bar) ?? 0) + chance);
  }
  const side = (reaches: boolean) =>
    [...bars]
      .filter(([bar]) => bar >= 0 === reaches)
      .map(([bar, chance]) => [threshold + (bar + 0.5) * width, chance] as const);
  const top = Math.max(...bars.values());
  const ends = [min, max].filter((end) => Math.abs(end - threshold) > (max - min) / 5);
  const shown = formatPercent(threshold, 1);
  return (
    <Chart
      label={result.spreadLabel(formatChance(probability), shown)}
      caption={result.spreadCaption(shown)}
      x={{
        min: min - width,
        max: max + width,
        ticks: [...ends, threshold].map((tick) => [tick, formatPercent(tick, 1)]),
      }}
      y={{ min: 0, max: top, ticks: [] }}
    >
      {(scale) => (
        <>
          <Bars scale={scale} points={side(false)} width={width * 0.84} tone="hard" />
          <Bars scale={scale} points={side(true)} width={width * 0.84} />
          <Line
            scale={scale}
            points={[0, top * 1.05].map((height) => [threshold, height])}
            dashed
          />
        </>
      )}
    </Chart>
  );
}

/** Running words in each group of bands, with how many are expected to be known. Names come first. */
function bandRows({ words, tokenCount }: Analysis) {
  const groups = BAND_GROUP_ENDS.map((last, index) => {
    const first = (BAND_GROUP_ENDS[index - 1] ?? 0) + 1;
    return first === last ? `${last}` : `${first}–${last}`;
  });
  const rows = [result.names, ...groups, result.rare].map((name) => ({
    name,
    count: 0,
    known: 0,
    total: 0,
  }));
  for (const { kind, band, count, known } of words) {
    const row = rows.at(
      kind === "free" ? 0 : band ? BAND_GROUP_ENDS.findIndex((last) => band <= last) + 1 : -1,
    )!;
    row.count += count;
    row.known += count * known;
  }
  let total = 0;
  for (const row of rows) row.total = (total += row.count) / tokenCount;
  return rows.filter(({ count }) => count);
}

export default function Charts({ analysis, threshold }: Props) {
  const rows = useMemo(() => bandRows(analysis), [analysis]);
  return (
    <>
      <h3>{result.spreadTitle}</h3>
      <Distribution analysis={analysis} threshold={threshold} />
      <h3>{result.bandsTitle}</h3>
      <Table
        columns={result.bandColumns}
        rows={rows.map(({ name, count, known, total }) => [
          name,
          formatCount(count),
          formatPercent(total, 1),
          <div class="cell-with-bar" style={{ "--share": known / count }}>
            {formatPercent(known / count)}
          </div>,
        ])}
      />
      <p class="muted small">{result.bandsHelp}</p>
    </>
  );
}
