import { useEffect, useState } from "preact/hooks";
import { lazy, sentenceOf, useApp, useStyles, type Analyzed } from "../../app";
import { EXAMPLE_SIZE, USUAL_THRESHOLDS } from "../../app/app";
import type { Analysis } from "../../lib/api";
import { formatChance, formatCount, formatPercent } from "../../lib/format";
import { reader } from "../../messages/reader";
import { result } from "../../messages/result";
import { Disclosure } from "../kit/disclosure";
import css from "./result.css";

const WordsToLearn = lazy(() => import("../study/words-to-learn"));
const WhereToStart = lazy(() => import("../passages/where-to-start"));
const Charts = lazy(() => import("./charts"));
const Research = lazy(() => import("./research"));

function reasonForNoResult(analyzed: Analyzed | undefined): string {
  if (!analyzed?.error) return result.working;
  const { code } = analyzed.error;
  return code === "empty-text"
    ? result.empty
    : code === "not-english"
      ? result.notEnglish
      : sentenceOf(analyzed.error);
}

function Figures({ analysis: { probabilities, coverage, tokenCount } }: { analysis: Analysis }) {
  return (
    <dl class="figures">
      {USUAL_THRESHOLDS.map((threshold, index) => (
        <div class="figure-with-bar" style={{ "--share": probabilities[index] }}>
          <dt>
            {result.thresholdNames[index]}{" "}
            <small>{result.thresholdWords(formatPercent(threshold))}</small>
          </dt>
          <dd>{formatChance(probabilities[index]!)}</dd>
        </div>
      ))}
      <div>
        <dt>
          {result.coverage}{" "}
          <small>
            {result.coverageRange(formatPercent(coverage.low, 1), formatPercent(coverage.high, 1))}
          </small>
        </dt>
        <dd>{formatPercent(coverage.mean, 1)}</dd>
      </div>
      <div>
        <dt>{result.length}</dt>
        <dd>{formatCount(tokenCount)}</dd>
      </div>
    </dl>
  );
}

function Legend({ analysis }: { analysis: Analysis }) {
  const damaged = analysis.words.filter(({ kind }) => kind === "damaged").length;
  return (
    <div class="stack tight small">
      <p class="legend row">
        {[1, 2, 3].map((strength) => (
          <span class={`hard-${strength}`}>{reader.strengths[strength]}</span>
        ))}
        {damaged > 0 && <span class="hard-damaged">{result.damagedWords(damaged)}</span>}
      </p>
      <p class="muted">{reader.chooseHint}</p>
    </div>
  );
}

/** The result beside the text, or on a narrow screen a sheet below it. */
export function ResultPanel({ blank }: { blank: boolean }) {
  const app = useApp();
  useStyles(css);
  const [open, setOpen] = useState(false);
  // The sheet would cover the place that was jumped to.
  useEffect(() => app.jump.subscribe((jump) => jump && setOpen(false)), []);
  const analyzed = app.analyzed.value;
  const analysis = blank ? undefined : analyzed?.analysis;
  const isExample = app.isExample.value;
  const isBehind = !blank && analyzed?.text !== app.reading.value.text;

  const figure = analysis && formatChance(analysis.probability);
  const verdict = analysis
    ? result.verdict(analysis.probability)
    : blank
      ? result.empty
      : reasonForNoResult(analyzed);
  const meaning =
    analysis && result.meaning(figure!, formatPercent(analyzed!.threshold, 1), isExample);
  const badges = [
    isExample && result.example(formatCount(EXAMPLE_SIZE)),
    app.model.value !== "calibrated" && result.modelInUse(result.models[app.model.value][0]!),
  ].filter(Boolean);

  return (
    <div
      class={`result${open ? " open" : ""}${isBehind && analyzed ? " behind" : ""}`}
      data-working={app.analysing.value || undefined}
      onKeyDown={({ key }) => key === "Escape" && setOpen(false)}
      onFocusOut={({ currentTarget, relatedTarget }) =>
        relatedTarget && !currentTarget.contains(relatedTarget as Node) && setOpen(false)
      }
    >
      <p class="hidden-label" role="status">
        {analysis ? `${verdict} ${meaning}` : verdict}
      </p>
      <button class="result-bar" aria-expanded={open} onClick={() => setOpen(!open)}>
        {figure && <strong>{figure}</strong>}
        <span>
          {verdict} <small>{badges[0] || (analysis && result.more)}</small>
        </span>
        <span class="chevron" />
      </button>
      <div class="result-body stack" role="group" aria-label={result.title}>
        <div class="result-lead">
          <h2>{result.title}</h2>
          {figure && <p class="result-figure">{figure}</p>}
          <p class="result-verdict">{verdict}</p>
          <p class="muted small">{meaning}</p>
          {analysis && badges.map((badge) => <p class="badge">{badge}</p>)}
        </div>
        {analysis && (
          <>
            <Figures analysis={analysis} />
            <Legend analysis={analysis} />
            <div>
              <Disclosure title={result.wordsToLearn}>
                <WordsToLearn />
              </Disclosure>
              <Disclosure title={result.whereToStart}>
                <WhereToStart />
              </Disclosure>
              <Disclosure title={result.charts}>
                <Charts analysis={analysis} threshold={analyzed!.threshold} />
              </Disclosure>
              <Disclosure title={result.research}>
                <Research />
              </Disclosure>
              <p class="result-limit muted">{result.limit}</p>
            </div>
          </>
        )}
      </div>
    </div>
  );
}
