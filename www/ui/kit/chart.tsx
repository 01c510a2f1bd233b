import type { ComponentChildren } from "preact";
import { useStyles } from "../../app";
import css from "./chart.css";

export interface Axis {
  min: number;
  max: number;
  ticks: readonly (readonly [value: number, label: string])[];
}

/** Turns data into the plot's units, 0 to 100 each way, with y downwards. */
export interface Scale {
  x(value: number): number;
  y(value: number): number;
}

interface Props {
  /** What the chart says, in a sentence, for those who cannot see it. */
  label: string;
  caption?: string;
  x: Axis;
  y: Axis;
  children: (scale: Scale) => ComponentChildren;
}

const share = ({ min, max }: Axis, value: number) =>
  max > min ? (100 * (value - min)) / (max - min) : 50;

/** Axes and a plot that stretch to any width. The labels are HTML, so they keep their size. */
export function Chart({ label, caption, x, y, children }: Props) {
  useStyles(css);
  const scale: Scale = { x: (value) => share(x, value), y: (value) => 100 - share(y, value) };
  return (
    <figure class={y.ticks.length ? "chart chart-with-y" : "chart"}>
      <div class="chart-plot" role="img" aria-label={label}>
        <svg viewBox="0 0 100 100" preserveAspectRatio="none">
          {y.ticks.map(([value]) => (
            <path class="chart-grid" d={`M0 ${scale.y(value)}h100`} />
          ))}
          {children(scale)}
        </svg>
        {x.ticks.map(([value, text]) => (
          <span class="chart-x" style={{ left: `${scale.x(value)}%` }}>
            {text}
          </span>
        ))}
        {y.ticks.map(([value, text]) => (
          <span class="chart-y" style={{ top: `${scale.y(value)}%` }}>
            {text}
          </span>
        ))}
      </div>
      {caption && <figcaption>{caption}</figcaption>}
    </figure>
  );
}

type Point = readonly [x: number, y: number];

const pathOf = (scale: Scale, points: readonly Point[], after = "") =>
  points
    .map(([x, y], index) => `${index && !after ? "L" : "M"}${scale.x(x)} ${scale.y(y)}${after}`)
    .join("");

interface Series {
  scale: Scale;
  points: readonly Point[];
}

export const Line = ({ scale, points, dashed }: Series & { dashed?: boolean }) => (
  <path class={dashed ? "chart-rule" : "chart-line"} d={pathOf(scale, points)} />
);

export const Dots = ({ scale, points }: Series) => (
  <path class="chart-dots" d={pathOf(scale, points, "h0")} />
);

/** The inside of a closed outline. */
export const Area = ({ scale, points }: Series) => (
  <path class="chart-area" d={`${pathOf(scale, points)}z`} />
);

/** Bars from zero, `width` wide in the units of the x axis. */
export function Bars({
  scale,
  points,
  width = 0.8,
  tone = "accent",
}: Series & { width?: number; tone?: "accent" | "hard" | "faint" }) {
  const bar = ([x, y]: Point) =>
    `M${scale.x(x - width / 2)} ${scale.y(0)}V${scale.y(y)}H${scale.x(x + width / 2)}V${scale.y(0)}z`;
  return <path class={`chart-bars-${tone}`} d={points.map(bar).join("")} />;
}
