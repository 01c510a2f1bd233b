import { useState } from "preact/hooks";
import { useApp, useLibrary } from "../../app";
import type { Model } from "../../lib/api";
import { formatChance, formatPercent } from "../../lib/format";
import { newId } from "../../lib/profile";
import { result } from "../../messages/result";
import { Table } from "../kit/table";

const MODELS = Object.keys(result.models) as Model[];

/** The threshold, and the three models side by side. */
export default function Research() {
  const { profile, options, reading, learner, threshold, model } = useApp();
  const [radioGroup] = useState(newId);
  const inputs = [reading.value.text, learner.value, threshold.value] as const;
  const compared = useLibrary(async (yomeru) => {
    const [text, who, threshold] = inputs;
    const figures = [];
    // One after another, so that a mark made meanwhile does not wait behind all three.
    for (const model of MODELS) {
      const { probability, coverage } = await yomeru.analyze(text, who, { threshold, model });
      figures.push([formatChance(probability), formatPercent(coverage.mean, 1)]);
    }
    return figures;
  }, inputs);
  const isFixed = options.assignment?.threshold !== undefined;
  const shown = formatPercent(threshold.value, 1);

  return (
    <>
      <label class="field small">
        <span>
          {result.threshold}: <strong>{shown}</strong>
        </span>
        <input
          type="range"
          min={80}
          max={100}
          step={0.5}
          value={threshold.value * 100}
          aria-valuetext={shown}
          disabled={isFixed}
          onInput={({ currentTarget }) =>
            profile.setSetting("threshold", (currentTarget.valueAsNumber * 10) / 1000)
          }
        />
        {isFixed && <span class="muted">{result.thresholdFixed}</span>}
      </label>
      <Table
        columns={result.modelColumns}
        rows={MODELS.map((name, index) => [
          <label class="check">
            <input
              type="radio"
              name={radioGroup}
              checked={name === model.value}
              onChange={() => profile.setSetting("model", name)}
            />
            {result.models[name][0]}
          </label>,
          ...(compared.value?.[index] ?? ["…", "…"]),
        ])}
      />
      <p class="muted small">{compared.error ?? result.models[model.value][1]}</p>
      <button
        class="link small"
        onClick={() =>
          profile.change([
            ["settings", "threshold", undefined],
            ["settings", "model", undefined],
          ])
        }
      >
        {result.reset}
      </button>
    </>
  );
}
