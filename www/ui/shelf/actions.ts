/** What can be done to the shelf. Each action is one write, so it is saved whole or not at all. */

import type { App, Reading } from "../../app";
import { asTitle } from "../../import/blocks";
import { LIMITS } from "../../import/limits";
import type { Change } from "../../lib/profile";
import { shelf as messages } from "../../messages/shelf";
import { goTo } from "./tools";

/** The same text always gets the same id, so a file opened twice is kept once, with its place. */
function idOf(text: string): string {
  let [low, high] = [0x811c9dc5, 0x9e3779b9];
  for (let index = 0; index < text.length; index++) {
    low = Math.imul(low ^ text.charCodeAt(index), 0x01000193);
    high = Math.imul(high ^ (high >>> 15) ^ low, 0x85ebca6b);
  }
  return [text.length, low >>> 0, high >>> 0].map((part) => part.toString(36)).join("-");
}

const firstWords = (text: string) =>
  asTitle(
    text
      .trimStart()
      .slice(0, 60)
      .replace(/\n[^]*/, ""),
  );

/** `problem` says why the text is not safely kept. With no `shelfId`, it is not there at all. */
export async function addText(app: App, { text, title, chapters, credit }: Reading) {
  const id = idOf(text);
  const others = [...app.profile.table("shelf")].filter(([other]) => other !== id);
  const characters = others.reduce((sum, [, entry]) => sum + entry.length, text.length);
  if (others.length >= LIMITS.shelfTexts || characters > LIMITS.shelfCharacters) {
    return { problem: messages.full(LIMITS.shelfTexts, LIMITS.shelfCharacters) };
  }
  const details = { title: title || firstWords(text), chapters, credit };
  const isSaved = await app.profile.change([
    ["shelf", id, { ...details, length: text.length, at: Date.now() }],
    ["texts", id, text],
  ]);
  return { shelfId: id, title: details.title, problem: isSaved ? undefined : messages.notSaved };
}

/** Puts the text in the reader on the shelf, at the place reached. */
export async function keepReading(app: App): Promise<void> {
  const reading = app.reading.peek();
  const { shelfId, title, problem } = await addText(app, reading);
  if (shelfId && app.reading.peek() === reading)
    void app.updateText({ ...reading, title, shelfId });
  if (problem) app.fail(problem);
  else app.notify(messages.added(1));
}

export async function addStarterTexts(app: App): Promise<void> {
  const { starterTexts } = await import("./starter-texts");
  await Promise.all((await starterTexts()).map((text) => addText(app, text)));
  await app.profile.setSetting("shelfStarted", true);
}

/** Opens a text where it was left, or at `offset`. */
export async function openFromShelf(app: App, shelfId: string, offset?: number): Promise<void> {
  const entry = app.profile.table("shelf").get(shelfId);
  const text = await app.profile.readText(shelfId);
  if (!entry || text === undefined) throw new Error(messages.problems.missing);
  const { title, chapters, credit } = entry;
  void app.openText({ title, chapters, credit, text, shelfId });
  if (offset !== undefined) goTo(app, offset);
}

export async function removeText(app: App, id: string): Promise<void> {
  const { profile } = app;
  const text = await profile.readText(id);
  const title = profile.table("shelf").get(id)?.title ?? "";
  const removal: Change[] = [
    ["shelf", id, undefined],
    ["positions", id, undefined],
    ["texts", id, undefined],
  ];
  const undo: Change[] = [...profile.undoOf(removal), ["texts", id, text]];
  void profile.change(removal);

  // The reader keeps showing it, as a text that is not on the shelf.
  const reading = app.reading.peek();
  const loose = { ...reading, shelfId: undefined };
  if (reading.shelfId === id) void app.updateText(loose);
  app.notify(messages.removed(title), {
    async undo() {
      await profile.change(undo);
      if (app.reading.peek() === loose) await app.updateText(reading);
    },
  });
}
