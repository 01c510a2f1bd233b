import type { Learner, Yomeru } from "../lib/api";
import type { TestForm, TestItem, TextDetails, Theme } from "../lib/profile";
import type { Store } from "../lib/store";

export const SCREENS = ["read", "test", "shelf", "words", "me", "teacher"] as const;
export type Screen = (typeof SCREENS)[number];

/** A text to read. */
export interface Reading extends TextDetails {
  text: string;
  /** Set if the text is the shelf's own copy, unchanged. */
  shelfId?: string;
}

/** What a teacher has chosen. Each field that is set wins over the learner's default. */
export interface Assignment {
  title?: string;
  texts?: { title: string; text: string }[];
  form?: TestForm;
  items?: TestItem[];
  threshold?: number;
  /** Used until the learner picks a language. */
  l1?: string;
}

export interface MountOptions {
  /** The engine. Several readers on a page can share one. */
  library: Yomeru | Promise<Yomeru>;
  /** Keeps this reader's data apart from that of other readers on the same origin. */
  namespace?: string;
  /** Used in place of IndexedDB. */
  store?: Store | Promise<Store>;
  /**
   * True if the reader is the whole page. It then scrolls with the page, follows the Back button
   * and takes a paste or a drop anywhere. Otherwise it scrolls inside `--yomeru-height`.
   */
  ownsPage?: boolean;
  /** The screens on offer. All of them by default, and all but the teacher's in an assignment. */
  screens?: readonly Screen[];
  screen?: Screen;
  assignment?: Assignment;
  /** Shown in place of the sample or the last text. */
  text?: string;
  title?: string;
  /** Used in place of the stored test result, until the learner makes a new one. */
  learner?: Learner;
  /** Used until the learner picks a theme. */
  theme?: Theme;
}
