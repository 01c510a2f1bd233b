import { type App, type Reading, sentenceOf } from "../../app";
import { importFile, toPlainText } from "../../import";
import { shelf as messages } from "../../messages/shelf";
import { addText } from "./actions";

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
  for (const [index, file] of files.entries()) {
    app.notify(messages.opening(file.name, index + 1, files.length));
    try {
      const imported = await importFile(file, await app.library);
      report(file, imported.warning);
      const text = toPlainText(imported);
      const kept = hasShelf ? await addText(app, text) : undefined;
      report(file, kept?.problem);
      if (kept && !kept.problem) added++;
      first ??= { ...text, shelfId: kept?.shelfId };
    } catch (error) {
      report(file, sentenceOf(error));
    }
  }

  app.notices
    .peek()
    .filter((notice) => notice.kind !== "error")
    .forEach(app.dismiss);
  for (const [problem, names] of namesByProblem)
    app.notify(messages.aboutFiles(names, problem), { kind: "error" });
  if (added > 0) app.notify(messages.added(added));
  if (first && (files.length === 1 || !hasShelf)) await app.openText(first);
  else if (first) app.screen.value = "shelf";
}
