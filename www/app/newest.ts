/**
 * Runs jobs one at a time, and of those that wait keeps only the newest. The engine cannot be
 * interrupted, so this is what stops fast typing from building a queue.
 */
export function newestOnly() {
  let waiting: (() => Promise<unknown>) | undefined;
  let running = false;
  return async (job: () => Promise<unknown>): Promise<void> => {
    waiting = job;
    if (running) return;
    running = true;
    try {
      for (let next; (next = waiting);) {
        waiting = undefined;
        await next();
      }
    } finally {
      running = false;
    }
  };
}
