// <yomeru-reader>, the entry of yomeru-reader.js.

import { type MountOptions, sentenceOf } from "../app";
import { type Handle, mount } from "../app/mount";
import type { Yomeru } from "../lib/api";
import { load } from "../lib/site";
import { contentOf, learnerIn, optionsIn } from "./attributes";
import { type Emit, errorDetail, reportEvents } from "./events";
import { applySettings, type Settings } from "./settings";

/** The setting that each attribute changes. A change to any other starts the reader again. */
const LIVE: Record<string, keyof Settings> = {
  text: "text",
  "text-title": "text",
  "vocabulary-size": "learner",
  "profile-code": "learner",
  theme: "theme",
  screen: "screen",
};
const FIXED = ["assignment", "threshold", "language", "test-form", "screens", "storage"];

/** All the readers on a page share one engine. */
let library: Promise<Yomeru> | undefined;

const parsed = new Promise((resolve) => {
  if (document.readyState !== "loading") resolve(undefined);
  else document.addEventListener("DOMContentLoaded", resolve);
});

class YomeruReader extends HTMLElement {
  static observedAttributes = [...Object.keys(LIVE), ...FIXED];

  #root = this.attachShadow({ mode: "open" });
  #content = new MutationObserver(() => this.#change("text"));
  #app: Handle | undefined;
  #stopEvents: (() => void) | undefined;
  #text: string | undefined;
  #learner: unknown;
  #changed = new Set<keyof Settings | "all">();
  /** Updates run one after another, so that the last change wins. */
  #updates: Promise<unknown> = parsed;

  constructor() {
    super();
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(":host{display:block}:host([hidden]){display:none}");
    this.#root.adoptedStyleSheets = [sheet];
    // A property that was set before this script ran hides the accessor.
    for (const name of ["text", "learner"] as const) {
      const early = Object.getOwnPropertyDescriptor(this, name);
      if (early && Reflect.deleteProperty(this, name)) this[name] = early.value;
    }
  }

  get text(): string | undefined {
    return this.#text ?? this.getAttribute("text") ?? (contentOf(this) || undefined);
  }
  set text(text: string | undefined) {
    this.#text = text;
    this.#change("text");
  }

  get learner(): unknown {
    return this.#learner;
  }
  set learner(learner: unknown) {
    this.#learner = learner;
    this.#change("learner");
  }

  connectedCallback(): void {
    this.#content.observe(this, { childList: true, characterData: true, subtree: true });
    this.#change("all");
  }

  disconnectedCallback(): void {
    this.#content.disconnect();
    this.#change("all");
  }

  attributeChangedCallback(name: string, before: string | null, after: string | null): void {
    if (before === after) return;
    if (name === "text" && this.#app) this.#text = undefined;
    if (LIVE[name] === "learner" && this.#app) this.#learner = undefined;
    this.#change(LIVE[name] ?? "all");
  }

  #emit: Emit = (name, detail) => {
    this.dispatchEvent(
      new CustomEvent(`yomeru-${name}`, { detail, bubbles: true, composed: true }),
    );
  };

  #change(what: keyof Settings | "all"): void {
    if (!this.#changed.size) {
      this.#updates = this.#updates.then(() => this.#update()).catch((error) => this.#fail(error));
    }
    this.#changed.add(what);
  }

  async #update(): Promise<void> {
    const changed = this.#changed;
    this.#changed = new Set();
    if (this.#app && !changed.has("all")) {
      return applySettings(
        this.#app,
        this.#settings((name) => changed.has(name)),
      );
    }
    this.#stop();
    if (!this.isConnected) return;
    const settings = this.#settings(() => true);
    const options = await optionsIn(this);
    // Checking the settings takes the engine, so these show meanwhile in place of the sample.
    const { title, theme } = settings as Partial<MountOptions>;
    const text = typeof settings.text === "string" ? settings.text : undefined;
    library ??= load();
    this.#app = mount(this.#root, { library, text, title, theme, ...options });
    await applySettings(this.#app, settings);
    // What has been worked out so far may be for the example learner, not the host's.
    await new Promise<void>((resolve) => {
      const stop = this.#app!.analysing.subscribe((busy) => {
        if (!busy) queueMicrotask(() => (stop(), resolve()));
      });
    });
    this.#emit("ready", {});
    this.#stopEvents = reportEvents(this.#app, this.#emit);
  }

  #settings(wanted: (name: keyof Settings) => boolean): Settings {
    return {
      ...(wanted("text") && { text: this.text, title: this.getAttribute("text-title") ?? "" }),
      ...(wanted("learner") && { learner: this.#learner ?? learnerIn(this) }),
      ...(wanted("theme") && { theme: this.getAttribute("theme") ?? "auto" }),
      ...(wanted("screen") && { screen: this.getAttribute("screen") ?? undefined }),
    };
  }

  #stop(): void {
    this.#stopEvents?.();
    this.#app?.unmount();
    this.#app = this.#stopEvents = undefined;
  }

  #fail(error: unknown): void {
    if (this.#stopEvents) this.#app!.fail(error);
    else {
      // A reader that is set up wrongly would show figures that the host did not ask for.
      this.#stop();
      const message = Object.assign(document.createElement("p"), { role: "alert" });
      message.append(`Yomeru: ${sentenceOf(error)}`);
      this.#root.replaceChildren(message);
    }
    this.#emit("error", errorDetail(error));
  }
}

if (!customElements.get("yomeru-reader")) customElements.define("yomeru-reader", YomeruReader);
