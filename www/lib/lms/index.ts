// The page as a SCORM 1.2 activity.

import { effect, untracked } from "@preact/signals";
import type { App, MountOptions } from "../../app";
import { hosts } from "../../messages/hosts";
import { type Change, type Sitting, type TestResult, VERSION } from "../profile";
import { indexedDbStore, memoryStore, type Store } from "../store";
import { findApi } from "./api";
import { type Course, openCourse } from "./course";
import { type Progress, readProgress } from "./progress";
import { createSender, unsentKey } from "./sender";

/** Shows the page, with its test kept in the LMS that launched it. */
export async function openInLms(show: (options: Partial<MountOptions>) => App): Promise<App> {
  const screens = ["read", "test", "shelf", "words", "me"] as const;
  const api = findApi(window);
  const course = api && openCourse(api);
  if (!course) {
    // Who this is cannot be known, and the next student may use the same computer.
    const app = show({ screens, store: memoryStore() });
    app.notify(hosts.lms.missing, { kind: "error" });
    return app;
  }

  const own = await ownStore(course.studentId);
  const store = own ?? { ...memoryStore(), lasts: true };
  const [held, unsent] = await Promise.all([
    readProgress(course.suspendData),
    store.get("meta", unsentKey()).then(
      (written) => readProgress((written as string | undefined) ?? ""),
      () => undefined,
    ),
  ]);
  const isBehind = !!held && !!unsent && unsent.revision > held.revision;
  const progress = (isBehind ? unsent : held) ?? { revision: 0 };

  const app = show({ screens, store });
  await app.ready;
  const looksFinished = !app.isExample.peek() && !progress.result && !progress.sitting;
  restore(app, progress);
  if (!held) app.notify(hosts.lms.unreadable, { kind: "error" });
  else if (course.isReadOnly) app.notify(hosts.lms.reviewOnly);
  else if (looksFinished) app.notify(hosts.lms.testNeeded);
  else if (!own) app.notify(hosts.lms.onlyTestKept);
  follow(app, course, store, progress, isBehind);
  return app;
}

/** All of an LMS's students share its origin, so each has a store of their own. */
async function ownStore(studentId: string): Promise<Store | undefined> {
  if (!studentId) return undefined;
  const store = await indexedDbStore(`yomeru:lms:${studentId}`, VERSION).catch(() => undefined);
  // Another tab may hold another activity, whose test is not this one's.
  return store && { ...store, watch: undefined };
}

/** The LMS's test wins over any that this computer holds from another activity or attempt. */
function restore(app: App, { sitting, result }: Progress): void {
  const changes: Change[] = [["settings", "sitting", sitting]];
  if (result && ![...app.profile.table("results").values()].some(({ at }) => at === result.at)) {
    const { form, answers, ...estimate } = result;
    const record = { ...estimate, source: form, learner: { answers } };
    changes.push(["results", `course-${result.at}`, record]);
  }
  void app.profile.change(changes);
  app.screen.value = sitting ? "test" : "read";
}

/** Commits after each answer. Only a test taken here is scored: a typed size or a code is not. */
function follow(app: App, course: Course, store: Store, progress: Progress, isBehind: boolean) {
  const { send, warn } = createSender(app, course, store);
  send(isBehind ? progress : undefined);

  let shown = app.result.peek();
  effect(() => {
    const [sitting, latest] = [app.profile.setting("sitting"), app.result.value];
    untracked(() => {
      const isNew = !!latest && latest.at > (shown?.at ?? 0);
      const result = isNew && !sitting ? scoredResult(app, progress.sitting, latest) : undefined;
      shown = latest;
      if (isNew && !result && !progress.result) app.notify(hosts.lms.testNeeded);
      if (sitting === progress.sitting) return;

      progress = { revision: progress.revision + 1, sitting, result: result ?? progress.result };
      const sent = send(progress);
      if (!result || course.isReadOnly) return;
      if (sent) app.notify(hosts.lms.sent);
      else warn();
    });
  });
}

/** The result, if it is that of the sitting which has just ended, on questions of the teacher's choice. */
function scoredResult(
  app: App,
  ended: Sitting | undefined,
  result: TestResult,
): Progress["result"] {
  const isOwnChoice = !app.options.assignment?.items?.length && app.profile.setting("ownItems");
  if (!ended || isOwnChoice) return undefined;
  if (JSON.stringify(result.learner.answers) !== JSON.stringify(ended.answers)) return undefined;
  const { at, size, low, high } = result;
  return { form: ended.form, answers: ended.answers, at, size, low, high };
}
