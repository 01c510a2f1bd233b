import { setTimeout } from "node:timers/promises";

/** Long enough for a busy machine. It is only ever reached by a failure. */
const PATIENCE_MS = 60_000;
const POLL_MS = 40;

/** Repeats `attempt` until it gives something, and returns that. */
export async function until(what, attempt) {
  for (const end = Date.now() + PATIENCE_MS; Date.now() < end; await setTimeout(POLL_MS)) {
    const found = await attempt();
    if (found) return found;
  }
  throw new Error(`Waited in vain for ${what}`);
}
