import { useRef, useState } from "preact/hooks";
import { lazy, useApp } from "../../app";
import { language } from "../../messages/language";
import { LANGUAGES, bothNames, nameOf } from "./names";

const ENGLISH = "en";
const Guesser = lazy(() => import("./guesser"));

export default function LanguagePicker() {
  const app = useApp();
  const [isGuessing, setGuessing] = useState(false);
  const select = useRef<HTMLSelectElement>(null);
  const current = app.l1.value || ENGLISH;
  const codes = new Set([ENGLISH, ...LANGUAGES, current]);

  // Closing the guesser forgets the essay, which is held nowhere else.
  function close(): void {
    setGuessing(false);
    select.current?.focus();
  }

  function accept(l1: string): void {
    void app.changeWithUndo(language.chosen(nameOf(l1)), [["settings", "l1", l1]]);
    close();
  }

  return (
    <section class="panel stack">
      <h2>{language.title}</h2>
      <p class="muted">{language.why}</p>
      <div class="row">
        <select
          ref={select}
          aria-label={language.label}
          value={current}
          onChange={(event) => void app.profile.setSetting("l1", event.currentTarget.value)}
        >
          {[...codes].map((code) => (
            <option key={code} value={code}>
              {code === ENGLISH ? language.none : bothNames(code)}
            </option>
          ))}
        </select>
        {!isGuessing && (
          <button class="button quiet" onClick={() => setGuessing(true)}>
            {language.offer}
          </button>
        )}
      </div>
      {isGuessing && <Guesser onAccept={accept} onClose={close} />}
    </section>
  );
}
