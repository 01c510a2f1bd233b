import type { Engine } from "../engine/engine";
import { type AnalysisApi, analysisApi } from "./analysis";
import { type ClassApi, classApi } from "./class";
import { type FirstLanguageApi, firstLanguageApi } from "./first-language";
import { type LearnerApi, learnerApi } from "./learner";
import { type MeaningsApi, meaningsApi } from "./meanings";
import { type StudyApi, studyApi } from "./study";
import { type TagsApi, tagsApi } from "./tags";

export type * from "./analysis";
export type * from "./class";
export type * from "./first-language";
export type * from "./learner";
export type * from "./meanings";
export type * from "./study";
export type * from "./tags";

export interface Yomeru
  extends AnalysisApi, StudyApi, ClassApi, LearnerApi, MeaningsApi, TagsApi, FirstLanguageApi {
  /** Frees the worker and its memory. A later call starts a new one. */
  close(): void;
}

export const createApi = ({ call, close }: Pick<Engine, "call" | "close">): Yomeru => ({
  ...analysisApi(call),
  ...studyApi(call),
  ...classApi(call),
  ...learnerApi(call),
  ...meaningsApi(call),
  ...tagsApi(call),
  ...firstLanguageApi(call),
  close,
});
