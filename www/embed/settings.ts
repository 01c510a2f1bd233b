import { batch } from "@preact/signals";
import type { App } from "../app";
import type { Learner } from "../lib/api";
import { YomeruError } from "../lib/errors";

const THEMES = ["auto", "light", "dark"] as const;

/** What a host can change while the reader is showing. It is unchecked until it is applied. */
export interface Settings {
  text?: unknown;
  title?: unknown;
  /** A learner, a profile code, or null for the reader's own. */
  learner?: unknown;
  theme?: unknown;
  screen?: unknown;
}

export const badSetting = (cause: string) => new YomeruError("bad-argument", cause);

export function oneOf<T extends string>(name: string, allowed: readonly T[], value: unknown): T {
  if (allowed.includes(value as T)) return value as T;
  throw badSetting(`${name} must be one of ${allowed.join(", ")}, found ${String(value)}`);
}

async function learnerOf(app: App, given: unknown): Promise<Learner> {
  const yomeru = await app.library;
  if (typeof given === "string") return yomeru.readProfileCode(given);
  await yomeru.estimateVocabulary(given as Learner);
  return given as Learner;
}

/** Applies all of the settings, or rejects and applies none. */
export async function applySettings(app: App, settings: Settings): Promise<void> {
  await app.ready;
  const { text, title = "", learner, theme, screen } = settings;
  if (typeof title !== "string" || (text !== undefined && typeof text !== "string")) {
    throw badSetting("text and title must be strings");
  }
  const nextTheme = theme === undefined ? theme : oneOf("theme", THEMES, theme);
  const nextScreen = screen === undefined ? screen : oneOf("screen", app.screens, screen);
  const nextLearner = learner == null ? undefined : await learnerOf(app, learner);
  batch(() => {
    if (text !== undefined) app.showText({ title, text });
    if (learner !== undefined) app.givenLearner.value = nextLearner;
    if (nextTheme) app.givenTheme.value = nextTheme;
    if (nextScreen) app.screen.value = nextScreen;
  });
}
