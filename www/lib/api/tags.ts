import type { Call } from "../engine/protocol";

export interface TagsApi {}

export const tagsApi = (call: Call): TagsApi => ({});
