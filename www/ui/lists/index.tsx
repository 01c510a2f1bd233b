import { useRef, useState } from "preact/hooks";
import { lazy, useApp } from "../../app";
import type { WordList } from "../../lib/profile";
import { lists as messages } from "../../messages/lists";
import { Disclosure } from "../kit/disclosure";
import { SomeWords } from "./some-words";

const NewList = lazy(() => import("./new-list"));

/** More words than this in one paragraph make the page slow. */
const WORDS_SHOWN = 3000;

export default function WordLists() {
  const app = useApp();
  const [isAdding, setIsAdding] = useState(false);
  const addButton = useRef<HTMLButtonElement>(null);
  const lists = [...app.profile.table("lists")].sort(([, a], [, b]) => a.at - b.at);

  function remove(id: string, { name }: WordList) {
    addButton.current!.focus();
    void app.changeWithUndo(messages.removed(name), [["lists", id, undefined]]);
  }

  return (
    <section class="panel stack">
      <h2>{messages.title}</h2>
      <p class="muted">{messages.intro}</p>
      {lists.map(([id, list]) => (
        <div key={id} class="note stack tight" role="group" aria-label={list.name}>
          <div class="row spread">
            <h3 dir="auto" style={{ overflowWrap: "anywhere" }}>
              {list.name}
            </h3>
            <button
              class="link small"
              style={{ flex: "none" }}
              aria-label={messages.removeList(list.name)}
              onClick={() => remove(id, list)}
            >
              {messages.remove}
            </button>
          </div>
          <label class="check">
            <input
              type="checkbox"
              checked={list.active}
              onChange={() =>
                app.profile.change([["lists", id, { ...list, active: !list.active }]])
              }
            />
            {messages.use}
          </label>
          <Disclosure title={messages.count(list.words.length)}>
            <p>
              <SomeWords words={list.words} most={WORDS_SHOWN} />
            </p>
          </Disclosure>
        </div>
      ))}
      <div class="row">
        <button ref={addButton} class="button" onClick={() => setIsAdding(true)}>
          {messages.add}
        </button>
      </div>
      {isAdding && <NewList onClose={() => setIsAdding(false)} />}
    </section>
  );
}
