// WebKitGTK over WebDriver, behind the interface that `Visitor` drives. It needs a display.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { serve } from "../../support/browser.js";
import { until } from "./until.js";

const KEYS = {
  Tab: "\ue004",
  Enter: "\ue007",
  Shift: "\ue008",
  Control: "\ue009",
  Escape: "\ue00c",
  ArrowRight: "\ue014",
};

async function startDriver(folder) {
  // Asking the system for a port, and giving it back, finds a free one.
  const { url, close } = await serve();
  close();
  const driver = spawn("WebKitWebDriver", ["--host=127.0.0.1", `--port=${new URL(url).port}`], {
    env: { ...process.env, HOME: folder },
    stdio: "ignore",
  });
  await once(driver, "spawn");
  await until("WebKitWebDriver", () => fetch(`${url}status`).catch(() => false));
  return { url, driver };
}

export async function launchWebKit({ folder, viewport }) {
  const { url, driver } = await startDriver(folder);
  let base = `${url}session`;
  async function send(method, path, body) {
    const response = await fetch(base + path, { method, body: body && JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error} ${value.message}`);
    return value;
  }
  const session = await send("POST", "", { capabilities: {} }).catch((error) => {
    driver.kill();
    throw error;
  });
  base += `/${session.sessionId}`;
  await send("POST", "/window/rect", viewport);

  const evaluate = (expression) =>
    send("POST", "/execute/sync", { script: `return ${expression}`, args: [] });
  const act = (type, actions) =>
    send("POST", "/actions", { actions: [{ type, id: type, actions }] });
  const strokes = (type, keys) => keys.map((key) => ({ type, value: KEYS[key] ?? key }));
  return {
    version: `WebKitGTK ${session.capabilities.browserVersion}`,
    goto: (url) => send("POST", "/url", { url }),
    evaluate,
    click: (x, y) =>
      act("pointer", [
        { type: "pointerMove", x, y },
        { type: "pointerDown", button: 0 },
        { type: "pointerUp", button: 0 },
      ]),
    press: (keys) =>
      act("key", [...strokes("keyDown", keys), ...strokes("keyUp", keys.toReversed())]),
    async upload(expression, path) {
      const [element] = Object.values(await evaluate(expression));
      await send("POST", `/element/${element}/value`, { text: path });
    },
    screenshot: async () => Buffer.from(await send("GET", "/screenshot"), "base64"),
    // Classic WebDriver does not report uncaught errors.
    takeErrors: () => [],
    close: () => send("DELETE", "").finally(() => driver.kill()),
  };
}
