export type { Analyzed, App } from "./app";
export { lazy, useApp, useAsync, useLibrary, useStyles, type Outcome } from "./hooks";
export { sentenceOf } from "./notices";
export type { Assignment, MountOptions, Reading, Screen } from "./options";
