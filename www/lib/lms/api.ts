/** What a SCORM 1.2 LMS puts on one of its windows, under the name `API`. */
export interface ScormApi {
  LMSInitialize(empty: ""): string;
  LMSFinish(empty: ""): string;
  LMSGetValue(element: string): string;
  LMSSetValue(element: string, value: string): string;
  LMSCommit(empty: ""): string;
}

/** Reading from a window of another origin throws. */
function guarded<T>(read: () => T): T | undefined {
  try {
    return read();
  } catch {
    return undefined;
  }
}

/** The nearest API: in this window and its parents, then in their openers and theirs. */
export function findApi(start: Window): ScormApi | undefined {
  const seen = new Set<Window>();
  const starts = [start];
  for (const first of starts) {
    let next: Window | undefined = first;
    while (next && !seen.has(next)) {
      const current: Window & { API?: ScormApi } = next;
      seen.add(current);
      // A frame or an element that is called "API" shows up under that name too.
      if (guarded(() => typeof current.API?.LMSInitialize) === "function") return current.API;
      const opener = guarded(() => current.opener as Window | null);
      if (opener) starts.push(opener);
      next = guarded(() => current.parent);
    }
  }
  return undefined;
}
