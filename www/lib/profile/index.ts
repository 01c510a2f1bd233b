export { history, withOwnWords } from "./learner";
export { Profile, type StorageProblem } from "./profile";
export * from "./records";
export { VERSION } from "./versions";
