import type { Bytes } from "../assets/bytes";
import { messageOf } from "../errors";
import { type FromWorker, type Reply, type Runner, type ToWorker, stopped } from "./protocol";

// A worker that the browser kills sends no event, so silence is the only sign. These count timer
// ticks, not clock time, so that a sleeping laptop or a frozen tab is not taken for a dead worker.
const TICK_MS = 500;
const TICKS_TO_START = 30;
const TICKS_TO_RECEIVE = 6;
const TICKS_TO_ANSWER = 120;

function exchange(worker: Worker, message: ToWorker, ticksLeft: number): Promise<Reply> {
  return new Promise((resolve) => {
    const timer = setInterval(() => {
      if (--ticksLeft < 0) finish(stopped("its worker does not answer"));
    }, TICK_MS);
    const finish = (reply: Reply) => {
      clearInterval(timer);
      resolve(reply);
    };
    worker.onmessage = ({ data }: MessageEvent<FromWorker>) => {
      if (data === "received") ticksLeft = TICKS_TO_ANSWER;
      else finish(data);
    };
    worker.onerror = (event) => finish(stopped(event.message ?? "its worker failed"));
    try {
      worker.postMessage(message);
    } catch (thrown) {
      finish({ failure: { code: "bad-argument", message: messageOf(thrown) } });
    }
  });
}

async function startAt(url: string, wasm: Bytes): Promise<Runner | undefined> {
  let worker: Worker;
  try {
    worker = new Worker(url);
  } catch {
    return undefined;
  }
  let last = exchange(worker, wasm, TICKS_TO_START);
  if ((await last).failure) return void worker.terminate();
  return {
    // One request at a time, so that silence from an idle worker means that it is dead.
    send: (request) =>
      (last = last.then((reply) =>
        reply.failure?.code === "engine-stopped"
          ? reply
          : exchange(worker, request, TICKS_TO_RECEIVE),
      )),
    stop: () => worker.terminate(),
  };
}

/**
 * Runs the wasm in a worker, if the host allows one. A strict CSP allows only the one at `url`;
 * `file://`, sandboxes and other origins allow only one made from a Blob.
 */
export async function startWorkerRunner(wasm: Bytes, url?: string): Promise<Runner | undefined> {
  if (typeof Worker === "undefined") return undefined;
  const hosted = url?.startsWith(`${self.origin}/`) && (await startAt(url, wasm));
  if (hosted) return hosted;
  const { default: source } = await import("built:worker");
  const blobUrl = URL.createObjectURL(new Blob([source], { type: "text/javascript" }));
  return startAt(blobUrl, wasm).finally(() => URL.revokeObjectURL(blobUrl));
}
