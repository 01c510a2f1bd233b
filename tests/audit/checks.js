// What must hold on every view. Each check gives a list of faults.

const CONTROLS = "a[href], button, input, select, summary, textarea, [tabindex='0']";
const MOST_TAB_STOPS = 200;

/** The controls that someone can use now: those of a modal dialog, if one is open. */
const controlsOf = (page) =>
  page.evaluateHandle(
    (selector) =>
      [...(document.querySelector(":modal") ?? document).querySelectorAll(selector)].filter(
        (control) =>
          control.checkVisibility() &&
          !control.matches(":disabled, :is([type=radio]):not(:checked)"),
      ),
    CONTROLS,
  );

export const lostFocus = async (page) =>
  (await page.evaluate(() => document.activeElement === document.body))
    ? ["the focus is lost"]
    : [];

/** The page scrolls sideways, or a control lies past its edge. A table may scroll in its own box. */
export async function overflow(page) {
  return (await controlsOf(page)).evaluate((controls) => {
    const { scrollWidth, clientWidth } = document.documentElement;
    const outside = controls.filter((control) => {
      const { left, right } = control.getBoundingClientRect();
      return (left < -1 || right > clientWidth + 1) && !control.closest("[tabindex] > table");
    });
    const boxes = [...document.querySelectorAll("dialog, .popover, .result-body")];
    return [
      ...(scrollWidth > clientWidth ? [`the page is ${scrollWidth} px wide`] : []),
      ...boxes
        .filter((box) => box.scrollWidth > box.clientWidth + 1)
        .map((box) => `.${box.className} scrolls sideways`),
      ...outside.map((control) => `past the edge: ${control.outerHTML.slice(0, 100)}`),
    ];
  });
}

/** Runs in the page. At each Tab, notes the control that is left and whether its focus showed. */
function watchTabs() {
  const walk = { stops: [], faults: [], isRound: false, listening: new AbortController() };
  function note(event) {
    const [control] = event.composedPath();
    if (event.key !== "Tab" || control === document.body) return;
    walk.isRound ||= control === walk.stops[1];
    // The first stop is where the focus happened to be before the window changed.
    if (walk.isRound || walk.stops.push(control) === 1) return;

    const shown = control.closest(".file-button") ?? control;
    const { left, right, top, bottom } = shown.getBoundingClientRect();
    const [from, to] = [Math.max(top, 0), Math.min(bottom, innerHeight)];
    const atHeight = (share) =>
      shown.getRootNode().elementFromPoint((left + right) / 2, from + share * (to - from));
    const found = [0.5, 0.2, 0.8].map(atHeight);
    const name =
      control.ariaLabel ?? (shown.textContent.slice(0, 40) || control.outerHTML.slice(0, 80));
    // Escape clears a notice without moving the focus.
    if (!found.some((element) => shown.contains(element) || element?.closest(".notice"))) {
      walk.faults.push(`“${name}” is hidden by .${found[0]?.closest("[class]")?.className}`);
    }
    if (getComputedStyle(shown).outlineStyle === "none")
      walk.faults.push(`“${name}” has no focus ring`);
  }
  addEventListener("keydown", note, { capture: true, signal: walk.listening.signal });
  return walk;
}

/** Goes once round the page with Tab: every control is reached, and is seen while it is focused. */
export async function tabOrder(page, { backwards }) {
  const walk = await page.evaluateHandle(watchTabs);
  if (backwards) await page.keyboard.down("Shift");
  for (let presses = 0; presses < MOST_TAB_STOPS; presses++) {
    await page.keyboard.down("Tab");
    if (presses % 4 === 3 && (await walk.evaluate(({ isRound }) => isRound))) break;
  }
  for (const key of ["Tab", "Shift"]) await page.keyboard.up(key);
  return walk.evaluate(
    ({ stops, faults, listening }, controls) => {
      listening.abort();
      const missed = controls.filter((control) => !stops.includes(control));
      return [
        ...faults,
        ...missed.map((control) => `not reached: ${control.outerHTML.slice(0, 100)}`),
      ];
    },
    await controlsOf(page),
  );
}

/** Anything that would move although the reader has asked for no motion. A fade is not motion. */
export const motion = (page) =>
  page.evaluate(() =>
    [...document.querySelectorAll(".yomeru *")]
      .filter((element) => {
        const style = getComputedStyle(element);
        const slides =
          parseFloat(style.transitionDuration) > 0 && style.transitionProperty !== "opacity";
        return slides || style.animationName !== "none" || style.scrollBehavior === "smooth";
      })
      .map((element) => `moves: ${element.className}`),
  );
