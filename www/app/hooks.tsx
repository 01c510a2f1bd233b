import { createContext, type ComponentType } from "preact";
import { useContext, useLayoutEffect, useState } from "preact/hooks";
import type { Yomeru } from "../lib/api";
import { shell } from "../messages/shell";
import type { App } from "./app";
import { newestOnly } from "./newest";
import { sentenceOf } from "./notices";

export const AppContext = createContext<App | undefined>(undefined);

export const useApp = (): App => useContext(AppContext)!;

/** Adds a style sheet before the component is first painted. */
export const useStyles = (css: string): void => useApp().styles.add(css);

export interface Outcome<T> {
  value?: T;
  error?: string;
  /** While true, `value` or `error` is from the call before. */
  pending: boolean;
}

/** Calls `job` whenever `inputs` change. Calls never overlap, and those already out of date are skipped. */
export function useAsync<T>(job: () => Promise<T> | T, inputs: readonly unknown[]): Outcome<T> {
  const [run] = useState(newestOnly);
  const [done, setDone] = useState<{ value?: T; error?: string; inputs?: readonly unknown[] }>({});
  useLayoutEffect(() => {
    let wanted = true;
    void run(async () => {
      let outcome;
      try {
        outcome = wanted && { value: await job() };
      } catch (error) {
        outcome = { error: sentenceOf(error) };
      }
      if (wanted) setDone({ ...outcome, inputs });
    });
    return () => void (wanted = false);
  }, inputs);
  const pending = !done.inputs?.every((input, index) => Object.is(input, inputs[index]));
  return { value: done.value, error: done.error, pending };
}

/** `useAsync` for a call to the library. */
export function useLibrary<T>(
  job: (yomeru: Yomeru) => Promise<T> | T,
  inputs: readonly unknown[],
): Outcome<T> {
  const { library } = useApp();
  return useAsync(async () => job(await library), inputs);
}

/** A component that is downloaded when it is first shown. */
export function lazy<P extends object>(
  load: () => Promise<{ default: ComponentType<P> }>,
): ComponentType<P> {
  let Loaded: ComponentType<P> | undefined;
  return function Lazy(props: P) {
    const [attempt, setAttempt] = useState(0);
    const { error, pending } = useAsync(async () => (Loaded ??= (await load()).default), [attempt]);
    if (Loaded) return <Loaded {...props} />;
    return error && !pending ? (
      <p class="note error" role="alert">
        {shell.partFailed}{" "}
        <button class="link" onClick={() => setAttempt(attempt + 1)}>
          {shell.tryAgain}
        </button>
      </p>
    ) : null;
  };
}
