import type { Reading } from "../../app";
import { cutNear, type Stretch } from "./layout";

/** A text box slows with its length, so no more than this is ever put in one. */
export const MAX_EDITED_CHARACTERS = 30_000;
const PART_CHARACTERS = 6000;

/** All of a short text, or the part of a long one around `position`. */
export function editablePart(text: string, position: number): Stretch {
  if (text.length <= MAX_EDITED_CHARACTERS) return { start: 0, end: text.length };
  const start = cutNear(text, position - PART_CHARACTERS / 4);
  return { start, end: cutNear(text, start + PART_CHARACTERS) };
}

/** The text with one stretch replaced. It is no longer the shelf's copy, and its chapters move with it. */
export function edited(
  { title, credit, chapters, text }: Reading,
  { start, end }: Stretch,
  replacement: string,
): Reading {
  let same = 0;
  while (start + same < end && text[start + same] === replacement[same]) same++;
  const growth = replacement.length - (end - start);
  const moved = chapters?.map((chapter) =>
    chapter.start > start + same
      ? { ...chapter, start: Math.max(start + same, chapter.start + growth) }
      : chapter,
  );
  return {
    title,
    credit,
    chapters: moved,
    text: text.slice(0, start) + replacement + text.slice(end),
  };
}
