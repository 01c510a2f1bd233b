import { spawn } from "node:child_process";
import { once } from "node:events";

/** The environment without what `npm test` added to it. */
export const userEnvironment = () =>
  Object.fromEntries(
    Object.entries(process.env).filter(
      ([name]) => !/^(npm_(?!config_(registry|cache)$)|INIT_CWD)/.test(name),
    ),
  );

/** Starts a server for the length of a test, and gives the address that it prints. */
export async function startCommand(test, command, args, options) {
  const child = spawn(command, args, options);
  test.after(() => child.kill());
  const failure = once(child, "exit").then(([status]) => [`it ended with ${status}`]);
  const [line] = await Promise.race([once(child.stdout, "data"), failure]);
  const [url] = /http:\S+/.exec(line) ?? [];
  if (!url) throw new Error(`${line}`);
  return { url };
}
