import { lazy, useApp, useLibrary } from "../../app";
import type { VocabularyEstimate } from "../../lib/api";
import { formatPercent, formatSize } from "../../lib/format";
import type { TestResult } from "../../lib/profile";

import { test } from "../../messages/test";
import { Bars, Chart } from "../kit/chart";
import { Disclosure } from "../kit/disclosure";
import { Table } from "../kit/table";
import { History, shownSize } from "./history";

const OwnCode = lazy(() => import("../me/own-code"));

function Bands({ bands }: Pick<VocabularyEstimate, "bands">) {
  return (
    <section class="panel stack">
      <h2>{test.bandsTitle}</h2>
      <Chart
        label={test.bandsLabel(bands.filter(({ known }) => known > 0.5).length)}
        caption={test.bandsCaption}
        x={{ min: 0.5, max: 20.5, ticks: [1, 5, 10, 15, 20].map((band) => [band, `${band}`]) }}
        y={{ min: 0, max: 1, ticks: [0, 0.5, 1].map((share) => [share, formatPercent(share)]) }}
      >
        {(scale) => (
          <>
            <Bars scale={scale} points={bands.map(({ band }) => [band, 1])} tone="faint" />
            <Bars scale={scale} points={bands.map(({ band, known }) => [band, known])} />
          </>
        )}
      </Chart>
      <Disclosure title={test.bandsTable}>
        <Table
          columns={test.bandColumns}
          rows={bands.map(({ band, known, correct, asked }) => [
            band,
            formatPercent(known),
            test.score(correct, asked),
          ])}
        />
      </Disclosure>
    </section>
  );
}

export function Result({ result, onRetake }: { result: TestResult; onRetake: () => void }) {
  const app = useApp();
  const learner = app.learner.value;
  const tested = useLibrary(
    (yomeru) => yomeru.estimateVocabulary({ l1: learner.l1, ...result.learner }),
    [result],
  );
  const refined = useLibrary(
    (yomeru) => (learner.marks?.length ? yomeru.estimateVocabulary(learner) : undefined),
    [learner],
  );
  const [low, high] = [formatSize(result.low), formatSize(result.high)];

  return (
    <>
      <div class="test-result stack tight">
        <h1 tabIndex={-1}>
          <span>{test.youKnow}</span> <strong>{shownSize(result)}</strong> <span>{test.unit}</span>
        </h1>
        {low !== high && <p>{test.range(low, high)}</p>}
        {refined.value && formatSize(refined.value.size) !== formatSize(result.size) && (
          <p>{test.withMarks(formatSize(refined.value.size))}</p>
        )}
        <p class="muted small">{test.family}</p>
        <div class="row">
          {app.screens.includes("read") && (
            <button class="button primary" onClick={() => (app.screen.value = "read")}>
              {test.read}
            </button>
          )}
          <button class="button" onClick={onRetake}>
            {test.again}
          </button>
        </div>
      </div>
      {tested.value && <Bands bands={tested.value.bands} />}
      {tested.error && <p class="note error">{tested.error}</p>}
      <History />
      <div>
        <Disclosure title={test.showCode}>
          <OwnCode />
        </Disclosure>
      </div>
    </>
  );
}
