// These functions are sent to the page as source, so they can use only `findAll` and their arguments.

/** The showing elements, in the page or its reader element, whose label or text matches. */
export function findAll(selector, pattern) {
  const root = document.querySelector("yomeru-reader")?.shadowRoot ?? document;
  const nameOf = (element) => element.getAttribute("aria-label") ?? element.textContent.trim();
  return [...root.querySelectorAll(selector)].filter(
    (element) => element.getClientRects().length > 0 && new RegExp(pattern).test(nameOf(element)),
  );
}

export const textsOf = (selector, pattern) =>
  findAll(selector, pattern).map((element) => element.value || element.textContent.trim());

export const stylesOf = (selector, property) =>
  findAll(selector, "").map((element) => getComputedStyle(element).getPropertyValue(property));

/** The middle of an element, once it has stopped moving and nothing covers it. */
export async function pointOf(selector, pattern) {
  const [element] = findAll(selector, pattern);
  if (!element || element.disabled) return null;
  const middle = () => {
    const { x = 0, y = 0, width = 0, height = 0 } = element.getClientRects()[0] ?? {};
    return [Math.round(x + width / 2), Math.round(y + height / 2)];
  };
  const isHit = () => element.contains(element.getRootNode().elementFromPoint?.(...middle()));
  if (!isHit()) element.scrollIntoView({ block: "center" });
  const before = middle();
  await new Promise((painted) => requestAnimationFrame(() => setTimeout(painted)));
  return isHit() && `${before}` === `${middle()}` ? before : null;
}

/** Selects text in a box of its own, which goes away once the text is copied. */
export function selectForCopy(text) {
  const box = document.body.appendChild(document.createElement("textarea"));
  box.value = text;
  Object.assign(box.style, { position: "fixed", top: 0 });
  box.addEventListener("keyup", () => box.remove());
  box.focus();
  box.select();
}

/** The list that a select opens belongs to the system, where no driver can click. */
export function choose(selector, value) {
  const [select] = findAll(selector, "");
  select.value = value;
  select.dispatchEvent(new Event("change", { bubbles: true }));
}
