import type { Answer, Learner, Model } from "../api";

export type TestForm = "quick" | "full";
export type Theme = "auto" | "light" | "dark";

/** One question. The word stands in the sentence in square brackets. */
export interface TestItem {
  band: number;
  word: string;
  sentence: string;
  answer: string;
  distractors: string[];
}

/** A test in progress. The next question follows from these and the words seen before. */
export interface Sitting {
  form: TestForm;
  seed: number;
  answers: Answer[];
}

export interface TestResult {
  /** Milliseconds since 1970, like every `at`. */
  at: number;
  source: TestForm | "scores" | "size" | "code";
  /** Holds `answers`, `bandScores` or `vocabularySize`. */
  learner: Learner;
  /** The estimate on that day, for the history. */
  size: number;
  low: number;
  high: number;
}

export interface Mark {
  known: boolean;
  /** Learned on purpose, so it says nothing about other words. */
  studied?: boolean;
}

export interface WordList {
  name: string;
  words: string[];
  /** Whether the words count as known at present. */
  active: boolean;
  at: number;
}

export interface SavedWord {
  sentence: string;
  /** Where the word stands in `sentence`. */
  start: number;
  end: number;
  /** The title of the text that it came from. */
  source?: string;
  at: number;
}

export interface Chapter {
  title: string;
  /** A UTF-16 offset into the text. */
  start: number;
}

export interface TextDetails {
  title: string;
  chapters?: Chapter[];
  /** Author, source and licence, shown under the title. */
  credit?: string;
}

export interface ShelfEntry extends TextDetails {
  /** Of the text, in UTF-16 units. */
  length: number;
  at: number;
}

/** One learner of a teacher's class. */
export interface ClassMember {
  name: string;
  learner: Learner;
  size: number;
  /** Part of the example class, which goes when real learners are added. */
  example?: boolean;
}

/** A teacher's own copy of a text, for the class view and the assignment. */
export interface LessonText extends ShelfEntry {
  /** New at each change to the body, so that only a changed text is rated again. */
  revision: string;
  /** Whether it is part of the assignment. */
  assigned: boolean;
  /** If set, `texts` also holds the body as it first was, under `originalOf(id)`. */
  edited?: boolean;
  /** The teacher's own wording for the handout, by language and headword, as in `es:square`. */
  meanings?: Record<string, string>;
  example?: boolean;
}

/** A teacher's choices for the assignment. The class view shares its threshold. */
export interface Lesson {
  title: string;
  form: TestForm;
  threshold: number;
  l1?: string;
  items?: TestItem[];
  /** The page's public address, as the teacher typed it. */
  site?: string;
}

export interface Settings {
  l1: string;
  theme: Theme;
  /** A multiple of the usual size of the text being read. */
  textSize: number;
  threshold: number;
  model: Model;
  /** Whether short meanings stand above the hard words. */
  glosses: boolean;
  /** Whether the shelf has been given its first texts. */
  shelfStarted: boolean;
  sitting: Sitting;
  /** A teacher's questions, used in place of the built-in ones. */
  ownItems: TestItem[];
  /** The text being read. Its body is in `texts`, under `shelfId` or else `LOOSE_TEXT`. */
  reading: TextDetails & { shelfId?: string };
}

/** What each table holds. */
export interface Records {
  /** By id. */
  results: TestResult;
  /** When a question was last asked in an earlier sitting, by its word. */
  seen: number;
  /** By headword. */
  marks: Mark;
  /** By id. */
  lists: WordList;
  /** By headword. */
  savedWords: SavedWord;
  /** By id. */
  shelf: ShelfEntry;
  /** The offset reached in a text, by the text's id. */
  positions: number;
  /** By id. */
  classMembers: ClassMember;
  /** By id. */
  lessonTexts: LessonText;
  /** The one being made is under `draft`. */
  lessons: Lesson;
  /** Bodies, by id. They can be whole books, so they are read only when asked for. */
  texts: string;
  settings: Settings[keyof Settings];
}

export type Table = keyof Records;
export type LoadedTable = Exclude<Table, "texts">;
/** One record to write. A value of `undefined` removes it. */
export type Change = {
  [T in Table]: readonly [table: T, key: string, value: Records[T] | undefined];
}[Table];

export const LOADED_TABLES = [
  "results",
  "seen",
  "marks",
  "lists",
  "savedWords",
  "shelf",
  "positions",
  "classMembers",
  "lessonTexts",
  "lessons",
  "settings",
] as const;
export const TABLES = [...LOADED_TABLES, "texts"] as const;

/** The id of the text being read when it is not on the shelf. */
export const LOOSE_TEXT = "loose";

export const originalOf = (id: string): string => `${id}:original`;

/** A key that no other tab or device will choose. `crypto.randomUUID` is missing on plain HTTP. */
export const newId = (): string => crypto.getRandomValues(new Uint32Array(3)).join("-");
