import { batch, signal } from "@preact/signals";
import { LOOSE_TEXT, type Profile } from "../lib/profile";
import { shell } from "../messages/shell";
import sample from "./sample.txt";
import type { Reading } from "./options";

export const SAMPLE: Reading = {
  title: shell.sampleTitle,
  credit: shell.sampleCredit,
  text: sample.trim(),
};

/** The text being read and the place reached in it, both saved as they change. */
export function createReading(profile: Profile) {
  const reading = signal(SAMPLE);
  /** The offset at the top of the screen. */
  const position = signal(0);
  /** The latest request to scroll. The reader clears it when it has been carried out. */
  const jump = signal<{ offset: number } | undefined>();
  /** The id under which the text is stored; a text from the host has none until it is changed. */
  let storedAs: string | undefined;

  const savedPosition = (id: string | undefined) => (id && profile.table("positions").get(id)) || 0;

  function show(next: Reading, offset = 0): void {
    storedAs = undefined;
    batch(() => {
      reading.value = next;
      position.value = offset;
      jump.value = { offset };
    });
  }

  function store({ text, ...details }: Reading): Promise<boolean> {
    storedAs = details.shelfId ?? LOOSE_TEXT;
    return profile.change([
      ["settings", "reading", details],
      ["texts", LOOSE_TEXT, details.shelfId ? undefined : text],
      ["positions", storedAs, position.peek()],
    ]);
  }

  return {
    reading,
    position,
    jump,
    /** Shows a text without storing it. */
    showText: show,
    /** Shows a text and keeps it for the next visit. A shelf text opens where it was left. */
    setText(next: Reading, offset = savedPosition(next.shelfId)): Promise<boolean> {
      show(next, offset);
      return store(next);
    },
    /** Changes the text or its details without moving. */
    updateText(next: Reading): Promise<boolean> {
      reading.value = next;
      return store(next);
    },
    /** Shows the stored text, or else the sample. */
    async restoreText(): Promise<void> {
      const details = profile.setting("reading");
      const id = details?.shelfId ?? LOOSE_TEXT;
      const text = details && (await profile.readText(id).catch(() => undefined));
      if (!text) return show(SAMPLE);
      show({ ...details, text }, savedPosition(id));
      storedAs = id;
    },
    reachPosition(offset: number): void {
      if (offset === position.peek()) return;
      position.value = offset;
      if (storedAs) void profile.change([["positions", storedAs, offset]]);
    },
  };
}
