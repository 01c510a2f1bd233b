import { lazy, useApp, useLibrary } from "../../app";
import { formatSize } from "../../lib/format";
import type { TestResult } from "../../lib/profile";
import { test } from "../../messages/test";
import { Disclosure } from "../kit/disclosure";
import { shownSize } from "./sitting";

const ResultCharts = lazy(() => import("./result-charts"));
const OwnCode = lazy(() => import("../me/own-code"));

export function Result({ result, onRetake }: { result: TestResult; onRetake: () => void }) {
  const app = useApp();
  const learner = app.learner.value;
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
      {app.options.assignment && (
        <section class="panel stack">
          <h2>{test.codeForTeacher}</h2>
          <OwnCode />
        </section>
      )}
      <ResultCharts result={result} />
      {!app.options.assignment && (
        <div>
          <Disclosure title={test.showCode}>
            <OwnCode />
          </Disclosure>
        </div>
      )}
    </>
  );
}
