import { importMessages as messages } from "../messages/import";

export type ImportProblem =
  | "scanned"
  | "password"
  | "drm"
  | "old-format"
  | "broken"
  | "empty"
  | "unsupported"
  | "too-large"
  | "unpacks-too-large"
  /** A table was read, but its rows are not what was asked for. */
  | "bad-rows";

/** Why a file did not open. The message is written for the person who chose the file. */
export class ImportError extends Error {
  override readonly name = "ImportError";
  readonly problem: ImportProblem;

  constructor(problem: ImportProblem, message: string, options?: ErrorOptions) {
    super(message, options);
    this.problem = problem;
  }
}

export const brokenFile = (cause?: unknown) =>
  new ImportError("broken", messages.broken, { cause });

/** Runs a parser. Whatever a library throws on bad bytes becomes a "broken" error. */
export async function orBroken<T>(parse: () => T | Promise<T>): Promise<T> {
  try {
    return await parse();
  } catch (error) {
    throw error instanceof ImportError ? error : brokenFile(error);
  }
}
