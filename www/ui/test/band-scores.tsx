import { useRef } from "preact/hooks";
import { useApp } from "../../app";
import { test } from "../../messages/test";
import { useAction } from "../kit/action";
import { BAND_COUNT, parseScores, splitScores } from "./typed";

export default function BandScores() {
  const app = useApp();
  const grid = useRef<HTMLDivElement>(null);
  const { run, failure } = useAction();
  const fields = () => [...grid.current!.querySelectorAll("input")];
  const submit = () =>
    run(() =>
      app.addResult("scores", { bandScores: parseScores(fields().map(({ value }) => value)) }),
    );

  function spread(event: ClipboardEvent, from: number) {
    const scores = splitScores(event.clipboardData?.getData("text/plain") ?? "");
    event.preventDefault();
    void run(() => {
      if (from + scores.length > BAND_COUNT)
        throw new Error(test.scoreCountError(from + scores.length));
      scores.forEach((score, index) => (fields()[from + index]!.value = score));
    });
  }

  return (
    <>
      <p class="muted">{test.scoresHelp}</p>
      <div ref={grid} class="test-scores">
        {Array.from({ length: BAND_COUNT }, (_, index) => (
          <label class="field small">
            {test.level(index + 1)}
            <input
              type="text"
              inputMode="numeric"
              autocomplete="off"
              onPaste={(event) => spread(event, index)}
              onKeyDown={({ key, isComposing }) => {
                if (key !== "Enter" || isComposing) return;
                if (index + 1 < BAND_COUNT) fields()[index + 1]!.focus();
                else void submit();
              }}
            />
          </label>
        ))}
      </div>
      {failure}
      <div class="row">
        <button class="button" onClick={submit}>
          {test.useScores}
        </button>
      </div>
    </>
  );
}
