/** The teacher's texts and choices. Each action is one write, so it is saved whole or not at all. */

import { type App, type Assignment, type Reading, sentenceOf } from "../../app";
import { asTitle } from "../../import/blocks";
import { LIMITS } from "../../import/limits";
import { type Change, type Lesson, type LessonText, newId, originalOf } from "../../lib/profile";
import { prepare, texts as messages } from "../../messages/teacher";

export type ListedText = LessonText & { id: string };

const FIRST_LESSON: Lesson = { title: "", form: "quick", threshold: 0.95 };
const TITLE_WORDS = 6;

export const lessonOf = (app: App): Lesson =>
  app.profile.table("lessons").get("draft") ?? FIRST_LESSON;

export const lessonChange = (app: App, choices: Partial<Lesson>): Change => [
  "lessons",
  "draft",
  { ...lessonOf(app), ...choices },
];

export const choose = (app: App, choices: Partial<Lesson>) =>
  void app.profile.change([lessonChange(app, choices)]);

/** In the order in which they were added. */
export const textsOf = (app: App): ListedText[] =>
  [...app.profile.table("lessonTexts")]
    .map(([id, text]) => ({ ...text, id }))
    .sort((a, b) => a.at - b.at);

export const titleOf = ({ title }: LessonText): string => title.trim() || messages.untitled;

export const bodyOf = async (app: App, id: string): Promise<string> =>
  (await app.profile.readText(id)) ?? "";

export const textChange = ({ id, ...text }: ListedText, details: Partial<LessonText>): Change => [
  "lessonTexts",
  id,
  { ...text, ...details },
];

/** Like `app.changeWithUndo`, but the undo covers the bodies of texts as well. */
export async function changeTexts(app: App, message: string, changes: Change[]): Promise<void> {
  const bodies = changes
    .filter(([table]) => table === "texts")
    .map(async ([, id]): Promise<Change> => ["texts", id, await app.profile.readText(id)]);
  const undo = [...app.profile.undoOf(changes), ...(await Promise.all(bodies))];
  app.notify(message, { undo: () => app.profile.change(undo) });
  await app.profile.change(changes);
}

export const removalOf = ({ id }: ListedText): Change[] => [
  ["lessonTexts", id, undefined],
  ["texts", id, undefined],
  ["texts", originalOf(id), undefined],
];

/** The changes that add texts. One that is here already only takes `details`, and is in `repeated`. */
export async function additionOf(app: App, readings: Reading[], details: Partial<LessonText>) {
  const here = textsOf(app);
  const [changes, repeated] = [[] as Change[], [] as string[]];
  const bodies = new Map<string, string>();
  let at = Math.max(Date.now(), here.at(-1)?.at ?? 0);
  for (const { text, title, credit, chapters } of readings) {
    let same: ListedText | undefined;
    for (const other of here.filter(({ length }) => length === text.length))
      if ((bodies.get(other.id) ?? (await bodyOf(app, other.id))) === text) same = other;
    if (same) {
      repeated.push(titleOf(same));
      changes.push(textChange(same, { ...details, example: undefined }));
      continue;
    }
    const added = {
      id: newId(),
      title: asTitle(title) || asTitle(text.trim().split(/\s+/, TITLE_WORDS).join(" ")),
      credit,
      chapters,
      length: text.length,
      at: ++at,
      revision: newId(),
      assigned: false,
    };
    here.push(added);
    bodies.set(added.id, text);
    checkRoom(here);
    changes.push(textChange(added, details), ["texts", added.id, text]);
  }
  return { changes, repeated };
}

function checkRoom(texts: readonly LessonText[]): void {
  const characters = texts.reduce((sum, { length }) => sum + length, 0);
  if (texts.length > LIMITS.lessonTexts || characters > LIMITS.textCharacters)
    throw new Error(messages.full(LIMITS.lessonTexts, LIMITS.textCharacters));
}

export async function addTexts(app: App, readings: Reading[], assigned: boolean): Promise<void> {
  const { changes, repeated } = await additionOf(app, readings, assigned ? { assigned } : {});
  const count = readings.length - repeated.length;
  const message = [
    count && messages.added(count),
    repeated.length && messages.alreadyHere(repeated),
  ];
  await changeTexts(app, message.filter(Boolean).join(" "), changes);
}

/** A file that fails gets its own message and does not stop the others. */
export async function addFiles(app: App, files: File[], assigned: boolean): Promise<void> {
  if (files.length > LIMITS.lessonTexts)
    throw new Error(messages.full(LIMITS.lessonTexts, LIMITS.textCharacters));
  const { importFile, toPlainText } = await import("../../import");
  const readings: Reading[] = [];
  for (const file of files) {
    try {
      const imported = await importFile(file, await app.library);
      if (imported.warning) app.fail(messages.aboutFile(file.name, imported.warning));
      readings.push(toPlainText(imported));
    } catch (error) {
      app.fail(messages.aboutFile(file.name, sentenceOf(error)));
    }
  }
  if (readings.length > 0) await addTexts(app, readings, assigned);
}

/** Saves an edit, keeping the text as it first was. Gives the new revision. */
export function editText(app: App, text: ListedText, before: string, after: string): string {
  const revision = newId();
  // The chapters' offsets no longer hold.
  const details = { length: after.length, chapters: undefined, example: undefined };
  const changes: Change[] = [
    textChange(text, { ...details, revision, edited: true }),
    ["texts", text.id, after],
  ];
  if (!text.edited) changes.push(["texts", originalOf(text.id), before]);
  void app.profile.change(changes);
  return revision;
}

export async function resetText(app: App, text: ListedText): Promise<void> {
  const original = await bodyOf(app, originalOf(text.id));
  await changeTexts(app, prepare.wasReset, [
    textChange(text, { length: original.length, revision: newId(), edited: undefined }),
    ["texts", text.id, original],
    ["texts", originalOf(text.id), undefined],
  ]);
}

/** What learners are given. It holds nothing of the class. */
export async function assignmentOf(app: App): Promise<Assignment> {
  const { title, form, threshold, l1, items } = lessonOf(app);
  const texts = textsOf(app)
    .filter(({ assigned }) => assigned)
    .map(async (text) => {
      const { credit, chapters } = text;
      return { title: titleOf(text), credit, chapters, text: await bodyOf(app, text.id) };
    });
  const written = (await Promise.all(texts)).filter(({ text }) => text.trim());
  return { title: title.trim() || undefined, form, threshold, l1, items, texts: written };
}
