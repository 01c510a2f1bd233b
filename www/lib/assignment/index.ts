export type { Assignment } from "../../app/options";
export { AssignmentError, type AssignmentProblem } from "./error";
export { fromFragment, MAX_FRAGMENT_CHARACTERS, toFragment } from "./fragment";
export { ASSIGNMENT_LIMITS, checkAssignment, fromStored, toStored } from "./schema";
