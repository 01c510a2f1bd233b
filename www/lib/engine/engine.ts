import files from "built:files";
import { type Bytes, fromBase64, gunzip } from "../assets/bytes";
import { YomeruError, messageOf } from "../errors";
import type { Call, Reply, Request, Runner } from "./protocol";
import { startWorkerRunner } from "./worker-runner";

export interface LoadOptions {
  /** Whether to work off the main thread where the host allows it. The default is true. */
  worker?: boolean;
  /** Packs to use instead of the shipped ones, by name, such as `first-language`. */
  packs?: Record<string, Uint8Array | ArrayBuffer>;
}

/** Where the engine's files come from. */
export interface AssetSource {
  /** The base64 that an asset's script holds. */
  read(file: string): Promise<unknown>;
  folder?: string;
}

export interface Engine {
  call: Call;
  /** Starts it now, and rejects if it cannot run here. */
  ready(): Promise<void>;
  close(): void;
}

/** Nearly every use needs these, so they download beside the wasm. */
const FIRST_PACKS = ["lexicon", "difficulty"];

/** Starts the wasm when needed, feeds it the packs that it asks for, and replaces it if it stops. */
export function createEngine(source: AssetSource, options: LoadOptions, wasmName = "wasm"): Engine {
  const ownPacks = options.packs ?? {};
  for (const [name, pack] of Object.entries(ownPacks)) {
    if (!files[name]) throw new YomeruError("bad-argument", `there is no pack called ${name}`);
    if (typeof pack?.byteLength !== "number") {
      throw new YomeruError("bad-argument", `the pack ${name} must be given as bytes`);
    }
  }

  async function read(name: string): Promise<Bytes> {
    const own = ownPacks[name];
    if (own) return new Uint8Array(own as ArrayBuffer);
    try {
      const file = files[name];
      if (!file) throw new Error("this build does not have it");
      const bytes = fromBase64((await source.read(file)) as string);
      return name === wasmName ? await gunzip(bytes) : bytes;
    } catch (thrown) {
      throw new YomeruError("load-failed", `cannot load ${name}: ${messageOf(thrown)}`);
    }
  }

  async function start(): Promise<Runner> {
    const wasm = await read(wasmName);
    const url = source.folder && source.folder + files.worker;
    const inWorker = options.worker !== false && (await startWorkerRunner(wasm, url));
    return inWorker || (await import("./local-runner")).startLocalRunner(wasm);
  }

  let running: Promise<Runner> | undefined;

  async function send(request: Request): Promise<Reply> {
    const used = (running ??= start());
    let reply: Reply | undefined;
    try {
      const runner = await used;
      reply = await runner.send(request);
      while (reply.failure?.packs) {
        const names = reply.failure.packs;
        const packs = await Promise.all(names.map(read));
        // Sent together, so that no other call takes a bad pack in between.
        for (const [index, name] of names.entries()) {
          void runner.send({ method: "addPack", args: [name, packs[index]] });
        }
        reply = await runner.send(request);
      }
      return reply;
    } finally {
      if ((!reply || reply.failure?.code === "engine-stopped") && running === used) close();
    }
  }

  async function call<Result>(method: string, ...args: unknown[]): Promise<Result> {
    let reply = await send({ method, args });
    // Calls change nothing, so one that met a dead worker can be made again.
    if (reply.failure?.code === "engine-stopped") reply = await send({ method, args });
    if (reply.failure) throw new YomeruError(reply.failure.code, reply.failure.message);
    return reply.value as Result;
  }

  function close(): void {
    void running?.then(
      (runner) => runner.stop(),
      () => {},
    );
    running = undefined;
  }

  async function ready(): Promise<void> {
    // A failure here is reported by the first call that needs the pack.
    for (const name of FIRST_PACKS) void source.read(files[name]!).catch(() => {});
    await (running ??= start());
  }

  return { call, ready, close };
}
