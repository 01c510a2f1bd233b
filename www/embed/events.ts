import { effect, untracked } from "@preact/signals";
import type { App } from "../app";
import { messageOf } from "../lib/errors";

/** Tells the host something. The element and the frame have the same events. */
export type Emit = (name: "ready" | "analysis" | "result" | "error", detail: object) => void;

export const errorDetail = (thrown: unknown) => ({
  code: (thrown as { code?: string } | null)?.code ?? "bad-argument",
  message: messageOf(thrown),
});

/** Reports figures and test results from now on, and never a text. Returns how to stop. */
export function reportEvents(app: App, emit: Emit): () => void {
  const stops = [
    effect(() => {
      const { analysis, error, threshold } = app.analyzed.value ?? {};
      untracked(() => {
        if (error) emit("error", errorDetail(error));
        if (!analysis) return;
        const { probability, coverage, tokenCount } = analysis;
        const isExample = app.isExample.value;
        emit("analysis", { probability, coverage, tokenCount, threshold, isExample });
      });
    }),
    effect(() => {
      if (!app.result.value) return;
      const { source, size, low, high, learner } = app.result.value;
      untracked(() => emit("result", structuredClone({ source, size, low, high, learner })));
    }),
  ];
  return () => stops.forEach((stop) => stop());
}
