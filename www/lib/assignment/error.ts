export type AssignmentProblem =
  "invalid" | "damaged" | "newer" | "too-long" | "no-site" | "no-dictionary" | "not-loaded";

/** Why an assignment was not made or did not open. The message is written for the user. */
export class AssignmentError extends Error {
  override readonly name = "AssignmentError";
  readonly problem: AssignmentProblem;

  constructor(problem: AssignmentProblem, message: string, options?: ErrorOptions) {
    super(message, options);
    this.problem = problem;
  }
}
