import { formatCount, formatPercent } from "../../lib/format";
import { study } from "../../messages/study";
import { Chart, Dots, Line } from "../kit/chart";

const MAX_DOTS = 25;
const MAX_POINTS = 200;

/** `chances[k]` is the chance once k words are known. */
export function LearningCurve({ chances, label }: { chances: number[]; label: string }) {
  const last = chances.length - 1;
  const points = chances
    .map((chance, count) => [count, chance] as const)
    .filter(([count]) => count % Math.ceil(last / MAX_POINTS) === 0 || count === last);
  const ticks = [...new Set([0, Math.floor(last / 2), last])];
  return (
    <Chart
      label={label}
      caption={study.plotCaption}
      x={{ min: 0, max: last, ticks: ticks.map((count) => [count, formatCount(count)]) }}
      y={{ min: 0, max: 1, ticks: [0, 0.5, 1].map((chance) => [chance, formatPercent(chance)]) }}
    >
      {(scale) => (
        <>
          <Line scale={scale} points={points} />
          {last <= MAX_DOTS && <Dots scale={scale} points={points} />}
        </>
      )}
    </Chart>
  );
}
