/** Finds a profile code among the other words of a line or a cell. */

import type { Learner, Yomeru } from "../../lib/api";
import { messageOf } from "../../lib/errors";
import { classFile as messages } from "../../messages/teacher";

/** A line longer than this is not a name and a code, and would take many tries. */
const MAX_LINE_CHARACTERS = 400;
const [SHORTEST, LONGEST, GROUP] = [7, 25, 4];
/** The shape in which codes are shown, with room for a slip. */
const LOOKS_LIKE_CODE = /\b[A-Z][A-Z\d]{2,4}(-[A-Z\d]{1,6})+|\b[a-z](?=\S*\d)\w{2,4}(-\w{1,6})+/;

export interface FoundCode {
  learner: Learner;
  /** The line without the code. */
  rest: string;
}

/** Every stretch that could be a code: one run of symbols, or groups of four. Longest first. */
function stretchesOf(line: string): [start: number, end: number][] {
  const runs = [...line.matchAll(/[A-Za-z\dＡ-Ｚａ-ｚ０-９]+/g)];
  const stretches: [number, number][] = [];
  runs.forEach(({ index: start }, first) => {
    let symbols = 0;
    for (const { 0: run, index } of runs.slice(first)) {
      symbols += run.length;
      if (symbols > LONGEST) break;
      if (symbols >= SHORTEST) stretches.push([start, index + run.length]);
      if (run.length !== GROUP) break;
    }
  });
  return stretches.sort((a, b) => b[1] - b[0] - (a[1] - a[0]));
}

/** Only the code's own check says which stretch it is, since a name can look like part of one. */
export async function findCode(line: string, yomeru: Yomeru): Promise<FoundCode | undefined> {
  if (line.length > MAX_LINE_CHARACTERS) return undefined;
  const stretches = stretchesOf(line);
  // A code alone may be spaced in any way.
  if (stretches.length > 0 || line.length >= 2 * SHORTEST - 1) stretches.push([0, line.length]);
  for (const [start, end] of stretches) {
    const learner = await yomeru.readProfileCode(line.slice(start, end)).catch(unlessRefused);
    if (learner) return { learner, rest: `${line.slice(0, start)} ${line.slice(end)}` };
  }
  return undefined;
}

function unlessRefused(error: { code?: string }): undefined {
  if (error.code !== "bad-argument") throw error;
}

/** @throws with the reason, unless the line holds exactly one sound code. */
export async function readCode(line: string, yomeru: Yomeru): Promise<FoundCode> {
  const found = await findCode(line, yomeru);
  if (found && (await findCode(found.rest, yomeru))) throw new Error(messages.twoCodes);
  if (found) return found;
  const [meant] = LOOKS_LIKE_CODE.exec(line.slice(0, MAX_LINE_CHARACTERS)) ?? [];
  const cause = meant && (await yomeru.readProfileCode(meant).then(() => "", messageOf));
  throw new Error(cause ? messages.badCode(cause) : messages.noCode);
}

export const looksLikeCode = (cell: string): boolean =>
  LOOKS_LIKE_CODE.test(cell.slice(0, MAX_LINE_CHARACTERS));
