// One launch of the activity, in the terms of SCORM 1.2's data model.

import type { ScormApi } from "./api";

/** The 20,000 tested word families make 100 points. */
const FAMILIES_PER_POINT = 200;
/** Not every LMS refuses more: some cut it short. */
export const MAX_SUSPEND_CHARACTERS = 4096;

export const scoreOf = (size: number): string =>
  String(Number(Math.min(100, Math.max(0, size / FAMILIES_PER_POINT)).toFixed(2)));

/** As `HHHH:MM:SS`. */
export function timespanOf(milliseconds: number): string {
  const seconds = Math.min(Math.floor(milliseconds / 1000), 10_000 * 3600 - 1);
  return [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60, seconds % 60]
    .map((part) => String(part).padStart(2, "0"))
    .join(":");
}

export interface Report {
  suspendData?: string;
  /** The vocabulary size, once a test is finished. */
  size?: number;
}

export type Course = NonNullable<ReturnType<typeof openCourse>>;

/** Starts the session. Nothing here throws, whatever the LMS does. */
export function openCourse(api: ScormApi) {
  function call(method: keyof ScormApi, ...args: string[]): string {
    try {
      return String((api[method] as (...args: string[]) => unknown)(...args) ?? "");
    } catch {
      return "";
    }
  }
  const get = (element: string) => call("LMSGetValue", element);

  const started = call("LMSInitialize", "") === "true";
  const studentId = get("cmi.core.student_id");
  // An LMS that kept the session open while this frame was reloaded refuses to start it twice.
  if (!started && !studentId) return undefined;
  const startedAt = performance.now();
  const isReadOnly = ["review", "browse"].includes(get("cmi.core.lesson_mode"));
  const isFresh = ["", "not attempted", "browsed"].includes(get("cmi.core.lesson_status"));

  /** Sets and commits. False if the LMS did not take it. */
  function report({ suspendData, size }: Report): boolean {
    if (isReadOnly) return true;
    const fits = !suspendData || suspendData.length <= MAX_SUSPEND_CHARACTERS;
    const needed: [element: string, value: string][] = [];
    if (suspendData && fits) needed.push(["cmi.suspend_data", suspendData]);
    if (size !== undefined) {
      // An LMS need not support these two.
      call("LMSSetValue", "cmi.core.score.min", "0");
      call("LMSSetValue", "cmi.core.score.max", "100");
      needed.push(["cmi.core.score.raw", scoreOf(size)], ["cmi.core.lesson_status", "completed"]);
    } else if (isFresh) {
      needed.push(["cmi.core.lesson_status", "incomplete"]);
    }
    // Without "suspend", an LMS may throw the answers away when the student leaves.
    needed.push(["cmi.core.exit", "suspend"]);
    call("LMSSetValue", "cmi.core.session_time", timespanOf(performance.now() - startedAt));
    const answers = [...needed.map((pair) => call("LMSSetValue", ...pair)), call("LMSCommit", "")];
    return fits && answers.every((answer) => answer === "true");
  }

  return {
    studentId,
    isReadOnly,
    suspendData: get("cmi.suspend_data"),
    report,
    finish: () => void call("LMSFinish", ""),
  };
}
