import { useApp, useLibrary } from "../../app";
import type { VocabularyEstimate } from "../../lib/api";
import { formatPercent } from "../../lib/format";
import type { TestResult } from "../../lib/profile";
import { test } from "../../messages/test";
import { Bars, Chart } from "../kit/chart";
import { Disclosure } from "../kit/disclosure";
import { Table } from "../kit/table";
import { History } from "./history";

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

export default function ResultCharts({ result }: { result: TestResult }) {
  const { l1 } = useApp();
  const { value, error } = useLibrary(
    (yomeru) => yomeru.estimateVocabulary({ l1: l1.value, ...result.learner }),
    [result],
  );
  return (
    <>
      {value && <Bands bands={value.bands} />}
      {error && <p class="note error">{error}</p>}
      <History />
    </>
  );
}
