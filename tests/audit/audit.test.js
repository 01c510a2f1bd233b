import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { useSite } from "../support/browser.js";
import { axeViolations, openPage } from "../support/page.js";
import { lostFocus, motion, overflow, tabOrder } from "./checks.js";
import { TOURS } from "./tours.js";

const { browser, url } = await useSite();
const { SCREENSHOTS } = process.env;

/** Tab and Shift+Tab meet different bars: the one at the bottom, and the one at the top. */
const WINDOWS = [
  { name: "320 px", width: 320, height: 568, backwards: true },
  { name: "200% zoom", width: 640, height: 360, backwards: false },
];

async function open(context, options) {
  const page = await openPage(browser, url, { serviceWorkers: "block", ...options });
  context.after(() => page.context().close());
  return page;
}

async function faultsOf(page, view, { axe } = {}) {
  const faults = [...(await lostFocus(page)), ...(await motion(page))];
  if (axe) faults.push(...(await axeViolations(page)));
  for (const { name, width, height, backwards } of WINDOWS) {
    await page.setViewportSize({ width, height });
    if (SCREENSHOTS) await page.screenshot({ path: join(SCREENSHOTS, `${view} ${width}.png`) });
    const found = [...(await overflow(page)), ...(await tabOrder(page, { backwards }))];
    faults.push(...found.map((fault) => `${name}: ${fault}`));
  }
  return faults.map((fault) => `${view}: ${fault}`);
}

for (const [name, tour] of Object.entries(TOURS)) {
  test(`${name}: each view works by keyboard, fits small windows and keeps still`, async (context) => {
    const page = await open(context, { reducedMotion: "reduce" });
    const faults = [];
    await tour(page, async (...view) => faults.push(...(await faultsOf(page, ...view))));
    assert.deepEqual(faults, []);
  });
}

test("Escape clears a notice that is in the way", async (context) => {
  const page = await open(context);
  await page.locator(".text .word").first().press("k");
  await page.locator(".notice").waitFor();
  await page.keyboard.press("Escape");
  await page.locator(".notice").waitFor({ state: "detached" });
  assert.deepEqual(await lostFocus(page), []);
});

test("the browser's accessibility tree has each hard word, and the result as a live region", async (context) => {
  const page = await open(context);
  const session = await page.context().newCDPSession(page);
  const { nodes } = await session.send("Accessibility.getFullAXTree");
  const words = nodes.filter(
    ({ role, description }) => role?.value === "button" && / new$/.test(description?.value),
  );
  const highlighted = await page.locator(".text .word").allTextContents();
  assert.ok(highlighted.length > 0);
  assert.deepEqual(words.map(({ name }) => name.value).sort(), highlighted.sort());

  const spoken = nodes
    .filter(({ properties }) =>
      properties?.some(({ name, value }) => name === "live" && value.value === "polite"),
    )
    .flatMap(({ childIds }) => nodes.filter(({ nodeId }) => childIds.includes(nodeId)))
    .map(({ name }) => name?.value);
  const figure = await page.locator(".result-figure").textContent();
  assert.ok(
    spoken.some((text) => text?.includes(`${figure} is the chance`)),
    `${spoken}`,
  );
});

test("forced colours keep the highlights, the current screen and the chosen option apart", async (context) => {
  const page = await open(context, { forcedColors: "active" });
  const looksOf = (selector, ...properties) =>
    page
      .locator(selector)
      .evaluateAll(
        (elements, properties) =>
          elements.map((element) =>
            properties.map((name) => getComputedStyle(element)[name]).join(),
          ),
        properties,
      );
  const strengths = await looksOf(".legend span", "textDecorationStyle", "textDecorationThickness");
  assert.equal(new Set(strengths).size, 3);

  const underline = ["borderBottomColor", "borderBottomWidth"];
  const [current] = await looksOf(".menu [aria-current]", ...underline);
  assert.ok(!(await looksOf(".menu button:not([aria-current])", ...underline)).includes(current));

  // The focus ring must not be all that marks the chosen option.
  await page.getByText("What to learn first").click();
  await page.locator(".choice").waitFor();
  const [chosen] = await looksOf(".choice [aria-pressed=true]", "backgroundColor");
  assert.equal(
    chosen,
    await page.evaluate(() => {
      const probe = document.body.appendChild(document.createElement("p"));
      probe.style.background = "Highlight";
      return getComputedStyle(probe).backgroundColor;
    }),
  );
});
