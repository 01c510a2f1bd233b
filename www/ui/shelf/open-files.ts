import { type App, type Reading, sentenceOf } from "../../app";
import { importFile, toPlainText } from "../../import";
import { shelf as messages } from "../../messages/shelf";
import { addText } from "./actions";

/** Files join the shelf this many at a time, because it is drawn again after each change. */
const BATCH_FILES = 50;
/** Progress is announced no more often than this, in milliseconds. */
const PROGRESS_EVERY = 1000;

/**
 * Puts files on the shelf. One file then opens in the reader, and several show the shelf.
 * A file that fails gets its own message and does not stop the others.
 */
export default async function openFiles(app: App, files: File[]): Promise<void> {
  await app.ready;
  const hasShelf = app.screens.includes("shelf");
  const namesByProblem = new Map<string, string[]>();
  const report = ({ name }: File, problem: string | undefined) => {
    if (problem) namesByProblem.set(problem, [...(namesByProblem.get(problem) ?? []), name]);
  };

  let first: Reading | undefined;
  let added = 0;
  async function keep([file, text]: [File, Reading]) {
    const kept = hasShelf ? await addText(app, text) : undefined;
    report(file, kept?.problem);
    if (kept && !kept.problem) added++;
    first ??= { ...text, shelfId: kept?.shelfId };
  }

  const batch: [File, Reading][] = [];
  let announcedAt = -Infinity;
  for (const [index, file] of files.entries()) {
    if (performance.now() - announcedAt > PROGRESS_EVERY) {
      app.notify(messages.opening(file.name, index + 1, files.length));
      announcedAt = performance.now();
    }
    try {
      const imported = await importFile(file, await app.library);
      report(file, imported.warning);
      batch.push([file, toPlainText(imported)]);
    } catch (error) {
      report(file, sentenceOf(error));
    }
    if (batch.length === BATCH_FILES) await Promise.all(batch.splice(0).map(keep));
  }
  await Promise.all(batch.map(keep));

  // Each of these replaces the notice of progress.
  for (const [problem, names] of namesByProblem) {
    app.notify(messages.aboutFiles(names, problem), { kind: "error" });
  }
  if (added > 0) app.notify(messages.added(added));
  else if (namesByProblem.size === 0) app.notices.peek().slice(-1).forEach(app.dismiss);
  if (first && (files.length === 1 || !hasShelf)) await app.openText(first);
  else if (first) app.screen.value = "shelf";
}
