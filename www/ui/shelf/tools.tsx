/** The shelf's part of the reader's toolbar. It loads on every visit, so its work loads later. */

import { type App, useApp } from "../../app";
import { DOCUMENT_EXTENSIONS } from "../../import/extensions";
import type { Chapter } from "../../lib/profile";
import { shelf as messages } from "../../messages/shelf";
import { FileButton } from "../kit/file-button";

export default function ShelfTools() {
  const app = useApp();
  const { shelfId, text, chapters = [] } = app.reading.value;
  const canKeep = !shelfId && /\S/.test(text) && app.screens.includes("shelf");
  return (
    <>
      <OpenButton class="button quiet" />
      {canKeep && (
        <button class="button quiet" onClick={(event) => keep(app, event.currentTarget)}>
          {messages.keep}
        </button>
      )}
      {chapters.length > 1 && <ChapterMenu chapters={chapters} />}
    </>
  );
}

export function OpenButton(props: { class: string }) {
  const app = useApp();
  const open = (files: File[]) =>
    import("./open-files").then((opener) => opener.default(app, files)).catch(app.fail);
  return (
    <FileButton class={props.class} accept={DOCUMENT_EXTENSIONS} multiple onFiles={open}>
      {messages.openFiles}
    </FileButton>
  );
}

function keep(app: App, button: HTMLElement) {
  // The button goes once the text is kept.
  button.previousElementSibling?.querySelector("input")?.focus();
  import("./actions").then(({ keepReading }) => keepReading(app)).catch(app.fail);
}

/** The chapter that holds an offset, or -1 before the first. */
export const chapterAt = (chapters: Chapter[], offset: number) =>
  chapters.findLastIndex(({ start }) => start <= offset);

function ChapterMenu({ chapters }: { chapters: Chapter[] }) {
  const app = useApp();
  return (
    <select
      aria-label={messages.goToChapter}
      style={{ maxWidth: "11em", textOverflow: "ellipsis" }}
      value={chapterAt(chapters, app.position.value)}
      onChange={({ currentTarget }) => goTo(app, chapters[Number(currentTarget.value)]?.start ?? 0)}
    >
      {chapters[0]!.start > 0 && <option value={-1}>{messages.start}</option>}
      {chapters.map(({ title }, index) => (
        <option value={index}>{title}</option>
      ))}
    </select>
  );
}

export function goTo(app: App, offset: number): void {
  app.reachPosition(offset);
  app.scrollTo(offset);
}
