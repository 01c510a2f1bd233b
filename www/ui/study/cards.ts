// Saved words as flash cards, in the formats that other programs take.

import type { Gloss } from "../../lib/api";
import type { SavedWord } from "../../lib/profile";
import { toCsv } from "../../lib/table";
import { study } from "../../messages/study";

export interface Card extends SavedWord {
  headword: string;
  gloss: Gloss | null;
}

const MAX_TRANSLATIONS = 3;

const oneLine = (text: string) => text.replace(/\s+/g, " ");
const translationsOf = ({ gloss }: Card) =>
  gloss?.translations.slice(0, MAX_TRANSLATIONS).join(", ") ?? "";
const soundOf = ({ gloss }: Card) => (gloss?.ipa ? `/${gloss.ipa}/` : "");

/** Anki reads fields as HTML, and also acts on quotes, `[sound:…]`, `\(…\)` and `{{…}}`. */
const ankiText = (text: string) =>
  oneLine(text).replace(/[&<>"[\\{]/g, (sign) => `&#${sign.charCodeAt(0)};`);

/** Anki's text import: the word in its sentence on the front, and its meanings on the back. */
export function ankiFile(cards: readonly Card[]): string {
  const notes = cards.map((card) => {
    const { headword, sentence, start, end, gloss } = card;
    const [before, word, after] = [
      sentence.slice(0, start),
      sentence.slice(start, end),
      sentence.slice(end),
    ].map(ankiText);
    const front = `<b>${ankiText(headword)}</b><br><br>${before}<u>${word}</u>${after}`;
    const back = [soundOf(card), translationsOf(card), gloss?.definition ?? ""]
      .filter(Boolean)
      .map((line) => `<div dir=auto>${ankiText(line)}</div>`);
    return `${front}\t${back.join("")}`;
  });
  return ["#separator:tab", "#html:true", "#tags:yomeru", ...notes, ""].join("\n");
}

export const csvFile = (cards: readonly Card[]): string =>
  toCsv([
    study.csvColumns,
    ...cards.map((card) => [
      card.headword,
      soundOf(card),
      card.gloss?.definition ?? "",
      translationsOf(card),
      oneLine(card.sentence),
      card.source ?? "",
    ]),
  ]);
