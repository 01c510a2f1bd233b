// The worker's script.

import { messageOf } from "../errors";
import { startLocalRunner } from "./local-runner";
import { type FromWorker, type Runner, type ToWorker, stopped } from "./protocol";

const post = (message: FromWorker) => self.postMessage(message);
let runner: Runner;

self.onmessage = async ({ data }: MessageEvent<ToWorker>) => {
  post("received");
  try {
    if ("method" in data) return post(await runner.send(data));
    runner = await startLocalRunner(data);
    post({ value: true });
  } catch (thrown) {
    post(stopped(messageOf(thrown)));
  }
};
