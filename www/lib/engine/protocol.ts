import type { Bytes } from "../assets/bytes";
import type { ErrorCode } from "../errors";

/** Calls a method of the wasm `Engine`. */
export type Call = <Result>(method: string, ...args: unknown[]) => Promise<Result>;

export interface Request {
  method: string;
  args: unknown[];
}

export interface Failure {
  code: ErrorCode;
  message: string;
  /** With `missing-packs`, the packs to add before trying again. */
  packs?: string[];
}

export type Reply = { value: unknown; failure?: undefined } | { failure: Failure };

/** One running copy of the wasm, in a worker or on this thread. */
export interface Runner {
  /** After an `engine-stopped` failure the runner is of no more use. */
  send(request: Request): Reply | Promise<Reply>;
  stop(): void;
}

/** A worker's first message is the wasm, and the rest are requests. */
export type ToWorker = Bytes | Request;
export type FromWorker = "received" | Reply;

export const stopped = (cause: string): Reply => ({
  failure: { code: "engine-stopped", message: `the engine stopped: ${cause}` },
});
