export { indexedDbStore } from "./indexed-db";
export { memoryStore } from "./memory";
export type { RawChange, Store } from "./store";
