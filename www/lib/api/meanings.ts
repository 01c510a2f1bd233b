import type { Call } from "../engine/protocol";

export interface MeaningsApi {}

export const meaningsApi = (call: Call): MeaningsApi => ({});
