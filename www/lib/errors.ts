export type ErrorCode =
  | "bad-argument"
  | "too-large"
  | "empty-text"
  | "not-english"
  | "bad-pack"
  | "missing-packs"
  | "load-failed"
  | "wasm-blocked"
  | "wasm-unsupported"
  | "engine-stopped";

/** What every call rejects with. `message` names the cause; `code` is for programs. */
export class YomeruError extends Error {
  override name = "YomeruError";
  readonly code: ErrorCode;

  constructor(code: ErrorCode, message: string) {
    super(message);
    this.code = code;
  }
}

export const messageOf = (thrown: unknown): string =>
  thrown instanceof Error ? thrown.message : String(thrown);
