// An assignment in a URL's fragment, which a browser never sends to the server.

import type { Assignment } from "../../app/options";
import { hosts } from "../../messages/hosts";
import { packJson, unpackJson } from "../packed-json";
import { AssignmentError } from "./error";
import { fromStored, toStored } from "./schema";

const PARAMETER = "assignment";
/** Browsers take more, but this still fits in a spreadsheet cell along with the site's address. */
export const MAX_FRAGMENT_CHARACTERS = 32_000;
/** Prose packs about three to one, so only a made-up link comes near this. */
const MAX_UNPACKED_CHARACTERS = 1_000_000;
/** About how many characters of a fragment one character of English takes. */
const PACKED_SHARE = 0.55;

/**
 * What follows the `#`.
 * @throws {AssignmentError} `too-long` or `invalid`.
 */
export function toFragment(assignment: Assignment): string {
  const stored = toStored(assignment);
  const { length } = JSON.stringify(stored);
  if (length > MAX_UNPACKED_CHARACTERS) throw tooLong(Math.round(length * PACKED_SHARE));
  const fragment = `${PARAMETER}=${packJson(stored)}`;
  if (fragment.length > MAX_FRAGMENT_CHARACTERS) throw tooLong(fragment.length);
  return fragment;
}

const tooLong = (length: number) =>
  new AssignmentError("too-long", hosts.assignment.tooLong(length, MAX_FRAGMENT_CHARACTERS));

/**
 * The assignment in a link or in its fragment, or `undefined` if there is none.
 * @throws {AssignmentError} `damaged` or `newer`.
 */
export async function fromFragment(link: string): Promise<Assignment | undefined> {
  const found = new URLSearchParams(link.slice(link.indexOf("#") + 1)).get(PARAMETER);
  if (found === null) return undefined;
  return fromStored(() => {
    if (found.length > 2 * MAX_FRAGMENT_CHARACTERS) throw new RangeError("the link is too long");
    // Mail breaks long lines, and a link in a sentence takes the punctuation after it.
    const packed = found.replace(/\s/g, "").replace(/[.,;:!?)\]>"'’”。]{1,4}$/, "");
    return unpackJson(packed, MAX_UNPACKED_CHARACTERS);
  });
}
