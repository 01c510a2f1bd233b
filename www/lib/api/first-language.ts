import type { Call } from "../engine/protocol";

export interface FirstLanguageApi {}

export const firstLanguageApi = (call: Call): FirstLanguageApi => ({});
