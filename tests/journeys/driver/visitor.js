import { choose, findAll, pointOf, selectForCopy, stylesOf, textsOf } from "./in-page.js";
import { until } from "./until.js";

const CONTROLS = "button, summary, label";
const SHORTCUT_KEY = process.platform === "darwin" ? "Meta" : "Control";

/** A string must match in full, and a regular expression as it is written. */
const patternOf = (name = /^/) => name.source ?? `^${name.replace(/[^\w\s]/g, "\\$&")}$`;

const callOf = (action, ...args) =>
  `((findAll) => (${action})(...${JSON.stringify(args)}))(${findAll})`;

/** Someone at a browser, with its real mouse, keyboard, clipboard and file picker. */
export class Visitor {
  #browser;

  constructor(browser) {
    this.#browser = browser;
  }

  #run(action, ...args) {
    return this.#browser.evaluate(callOf(action, ...args));
  }

  async open(url) {
    await this.#browser.goto(url);
    await this.see(".main > *");
  }

  async reload() {
    await this.open(await this.#run(() => location.href));
  }

  /** The texts of the elements that match now. */
  texts(selector, name) {
    return this.#run(textsOf, selector, patternOf(name));
  }

  styles(selector, property) {
    return this.#run(stylesOf, selector, property);
  }

  /** Waits for an element, and gives its text. */
  async see(selector, name) {
    const found = async () => (await this.texts(selector, name)).map((text) => ({ text }))[0];
    return (await until(`${selector} ${name ?? ""}`, found)).text;
  }

  async seeNo(selector, name) {
    const isGone = async () => (await this.texts(selector, name)).length === 0;
    await until(`the end of ${selector} ${name ?? ""}`, isGone);
  }

  async click(name, selector = CONTROLS) {
    const point = () => this.#run(pointOf, selector, patternOf(name));
    await this.#browser.click(...(await until(`a way to click ${selector} ${name}`, point)));
  }

  /** Presses keys together. */
  press(...keys) {
    return this.#browser.press(keys);
  }

  async copy(text) {
    await this.#run(selectForCopy, text);
    await this.press(SHORTCUT_KEY, "c");
  }

  paste() {
    return this.press(SHORTCUT_KEY, "v");
  }

  /** Pastes text into the field that has this label. */
  async fill(label, text) {
    // A field that is still to come may take the focus in the middle of the copy.
    await this.see("label, textarea", label);
    await this.copy(text);
    await this.click(label, "label, textarea");
    await this.paste();
  }

  async choose(selector, value) {
    await this.see(selector);
    await this.#run(choose, selector, value);
  }

  async upload(label, path) {
    await this.see("label", label);
    const input = (pattern) => findAll("label", pattern)[0].control;
    await this.#browser.upload(callOf(input, patternOf(label)), path);
  }
}
