import bindings from "built:bindings";
import type { Bytes } from "../assets/bytes";
import { YomeruError, messageOf } from "../errors";
import { type Failure, type Reply, type Request, type Runner, stopped } from "./protocol";

const EMPTY_MODULE = Uint8Array.of(0, 97, 115, 109, 1, 0, 0, 0);

async function compile(wasm: Bytes): Promise<WebAssembly.Module> {
  try {
    return await WebAssembly.compile(wasm);
  } catch (thrown) {
    // Only a policy can stop an empty module from compiling.
    await globalThis.WebAssembly?.compile(EMPTY_MODULE).catch(() => {
      throw new YomeruError(
        "wasm-blocked",
        "this page's Content-Security-Policy forbids WebAssembly: add 'wasm-unsafe-eval' to script-src",
      );
    });
    throw new YomeruError(
      "wasm-unsupported",
      `this browser cannot run WebAssembly with SIMD: ${messageOf(thrown)}`,
    );
  }
}

/** Runs the wasm on the calling thread. */
export async function startLocalRunner(wasm: Bytes): Promise<Runner> {
  const glue = bindings();
  await glue.default({ module_or_path: await compile(wasm) });
  const engine = new glue.Engine() as unknown as Record<string, (...args: unknown[]) => unknown>;
  return {
    send({ method, args }: Request): Reply {
      try {
        return { value: engine[method]!(...args) };
      } catch (thrown) {
        const { code, message, packs } = Object(thrown) as Partial<Failure>;
        // An error with no code is a trap, or was thrown through Rust, which leaves its state unsound.
        return code && message ? { failure: { code, message, packs } } : stopped(messageOf(thrown));
      }
    },
    stop() {},
  };
}
