import { computed, effect, signal } from "@preact/signals";
import type { Analysis, Learner } from "../lib/api";
import { MAX_CHARACTERS } from "../lib/api/arguments";
import type { ErrorCode } from "../lib/errors";
import { formatCount } from "../lib/format";
import {
  history,
  newId,
  Profile,
  VERSION,
  withOwnWords,
  type Change,
  type TestResult,
} from "../lib/profile";
import { indexedDbStore } from "../lib/store";
import { newestOnly } from "./newest";
import { createNotices } from "./notices";
import { SCREENS, type MountOptions, type Reading, type Screen } from "./options";
import { createReading, SAMPLE } from "./reading";
import { createStyles } from "./styles";
import { shell } from "../messages/shell";

export const EXAMPLE_SIZE = 3000;
/** The two thresholds that are always reported. */
export const USUAL_THRESHOLDS = [0.95, 0.98];

/** A text with its analysis, or with the reason why it has none. */
export interface Analyzed {
  text: string;
  threshold: number;
  analysis?: Analysis;
  error?: Error & { code?: ErrorCode };
}

export type App = ReturnType<typeof createApp>;

/** The state of one reader on the page. Nothing in it touches the DOM but the style sheets. */
export function createApp(root: HTMLElement | ShadowRoot, options: MountOptions) {
  const { assignment, namespace } = options;
  const library = Promise.resolve(options.library);
  // Each call reports a failed start where it is made.
  library.catch(() => {});
  const profile = new Profile();
  const notices = createNotices();
  const texts = createReading(profile);
  const styles = createStyles(root);

  const screens = options.screens ?? SCREENS.filter((name) => !assignment || name !== "teacher");
  const screen = signal<Screen>(options.screen ?? screens[0] ?? "read");
  const loaded = signal(false);
  const givenLearner = signal(options.learner);
  const givenTheme = signal(options.theme);

  const result = computed(() => history(profile).at(-1)?.[1]);
  const tested = computed(() => givenLearner.value ?? result.value?.learner);
  const l1 = computed(() => profile.setting("l1") ?? assignment?.l1 ?? tested.value?.l1);
  const learner = computed<Learner>(() => ({
    ...withOwnWords(tested.value ?? { vocabularySize: EXAMPLE_SIZE }, profile),
    l1: l1.value,
  }));
  const threshold = computed(() => assignment?.threshold ?? profile.setting("threshold") ?? 0.95);
  const model = computed(() => profile.setting("model") ?? "calibrated");

  const text = computed(() => texts.reading.value.text);
  const analyzed = signal<Analyzed | undefined>();
  const analysing = signal(true);
  const run = newestOnly();
  let newest: unknown;
  const stopAnalysing = effect(() => {
    if (!loaded.value) return;
    const [subject, who] = [{ text: text.value, threshold: threshold.value }, learner.value];
    const settings = {
      threshold: subject.threshold,
      model: model.value,
      thresholds: USUAL_THRESHOLDS,
      distribution: true,
    };
    newest = subject;
    analysing.value = true;
    void run(async () => {
      const outcome = await library
        .then((yomeru) => yomeru.analyze(subject.text, who, settings))
        .then(
          (analysis) => ({ analysis }),
          (error: Error) => ({ error }),
        );
      analyzed.value = { ...subject, ...outcome };
      analysing.value = newest !== subject;
    });
  });

  async function open(): Promise<void> {
    await profile.open(
      options.store ?? indexedDbStore(namespace ? `yomeru:${namespace}` : "yomeru", VERSION),
    );
    const given =
      options.text === undefined
        ? assignment?.texts?.[0]
        : { title: options.title ?? "", text: options.text };
    if (given) texts.showText(given);
    else await texts.restoreText();
    if (!options.screen && profile.setting("sitting") && screens.includes("test"))
      screen.value = "test";
    loaded.value = true;
  }

  /** Whether a text is short enough to open. If not, it says so. */
  function fits({ length }: string): boolean {
    if (length > MAX_CHARACTERS) notices.fail(shell.tooLong(formatCount(MAX_CHARACTERS)));
    return length <= MAX_CHARACTERS;
  }

  /** Makes changes to the profile and offers to undo them. */
  function changeWithUndo(message: string, changes: readonly Change[]): Promise<boolean> {
    const undo = profile.undoOf(changes);
    notices.notify(message, { undo: () => profile.change(undo) });
    return profile.change(changes);
  }

  return {
    ...notices,
    ...texts,
    options,
    library,
    profile,
    styles,
    screens,
    screen,
    loaded,
    /** Resolves when the profile has been read. Change the profile only after that. */
    ready: open(),
    /** A host's learner and theme; see `MountOptions`. */
    givenLearner,
    givenTheme,
    /** The latest test result. */
    result,
    /** True while the text is marked for the example learner. */
    isExample: computed(() => !tested.value),
    /** The learner to give to the library: result, first language, marks and lists. */
    learner,
    l1,
    threshold,
    model,
    theme: computed(() => profile.setting("theme") ?? givenTheme.value ?? "auto"),
    /** The latest analysis. Its `text` can be a moment behind `reading`. */
    analyzed,
    /** True while `analyzed` is out of date. */
    analysing,
    changeWithUndo,
    fits,

    /** Opens a text in the reader. If that puts away a text that is stored nowhere else, it can be undone. */
    async openText(next: Reading): Promise<boolean> {
      if (!fits(next.text)) return false;
      const [previous, offset] = [texts.reading.peek(), texts.position.peek()];
      const isKept =
        previous.shelfId ||
        [SAMPLE, next, ...(assignment?.texts ?? [])].some(({ text }) => text === previous.text);
      if (!isKept && previous.text)
        notices.notify(shell.textReplaced, { undo: () => texts.setText(previous, offset) });
      screen.value = "read";
      return texts.setText(next);
    },

    scrollTo(offset: number): void {
      texts.jump.value = { offset };
    },

    /** Marks a word as known or not, or with `undefined` removes its mark. */
    mark(word: string, known: boolean | undefined, studied?: boolean): Promise<boolean> {
      const mark = known === undefined ? known : studied ? { known, studied } : { known };
      return changeWithUndo(shell.marked(word, known), [["marks", word, mark]]);
    },

    /** Estimates a test result and adds it to the history, with any other changes. Rejects if it is not valid. */
    async addResult(
      source: TestResult["source"],
      basis: Learner,
      others: readonly Change[] = [],
      id = newId(),
    ): Promise<void> {
      const { size, low, high } = await (
        await library
      ).estimateVocabulary({ l1: l1.peek(), ...basis });
      // The newest result is the one in use, even if the clock has gone back.
      const at = Math.max(Date.now(), (result.peek()?.at ?? 0) + 1);
      const saving = profile.change([
        ["results", id, { at, source, learner: basis, size, low, high }],
        ...others,
      ]);
      givenLearner.value = undefined;
      await saving;
    },

    close(): void {
      stopAnalysing();
      styles.removeAll();
      profile.close();
    },
  };
}
