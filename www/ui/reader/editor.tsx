import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { useApp, type Reading } from "../../app";
import { SAMPLE } from "../../app/reading";
import { reader } from "../../messages/reader";
import { editablePart, edited, MAX_EDITED_CHARACTERS } from "./editing";
import { scrollToOffset } from "./geometry";
import { highlightOf, interleave, tokensIn } from "./highlights";

const BLANK: Reading = { title: "", text: "" };

interface Props {
  /** Start from nothing. The text being read stays until something is typed. */
  blank: boolean;
  onStarted: () => void;
  onDone: () => void;
}

/** A text box over a copy of its text that carries the highlights. */
export function Editor({ blank, onStarted, onDone }: Props) {
  const app = useApp();
  const box = useRef<HTMLTextAreaElement>(null);
  const own = useRef(blank ? BLANK : app.reading.peek());
  // The lengths before and after the part do not change as it is edited.
  const [{ start, tail }] = useState(() => {
    const part = editablePart(own.current.text, app.position.peek());
    return { start: part.start, tail: own.current.text.length - part.end };
  });
  const partOf = (text: string) => ({ start, end: text.length - tail });
  // Until its first change is analysed, a blank editor must not show the last text's highlights.
  const [stale] = useState(
    blank || app.analyzed.peek()?.text !== own.current.text ? app.analyzed.peek()?.text : undefined,
  );

  useLayoutEffect(() => {
    const { text } = own.current;
    box.current!.value = text.slice(start, text.length - tail);
    box.current!.setSelectionRange(0, 0);
    box.current!.focus({ preventScroll: true });
    scrollToOffset(box.current!, 0);
  }, []);

  // An undo or a dropped file has brought another text.
  const { text: current } = app.reading.value;
  const [atOpening] = useState(current);
  useLayoutEffect(() => {
    if (current !== own.current.text && !(blank && current === atOpening)) onDone();
  }, [current, blank]);

  function change(value: string, replacesAll: boolean) {
    const base = own.current === SAMPLE ? { ...BLANK, text: SAMPLE.text } : own.current;
    const next = replacesAll ? { ...BLANK, text: value } : edited(base, partOf(base.text), value);
    if (!app.fits(next.text)) return onDone();
    own.current = next;
    void (replacesAll ? app.openText : app.updateText)(own.current);
    onStarted();
    if (value.length > MAX_EDITED_CHARACTERS) onDone();
  }

  function onPaste(event: ClipboardEvent) {
    const pasted = event.clipboardData?.getData("text/plain");
    if (!pasted) return;
    const { value, selectionStart, selectionEnd } = box.current!;
    const next = value.slice(0, selectionStart) + pasted + value.slice(selectionEnd);
    const replacesAll = next === pasted && !start && !tail;
    if (!replacesAll && next.length <= MAX_EDITED_CHARACTERS) return;
    event.preventDefault();
    change(next, replacesAll);
    onDone();
  }

  const latest = app.analyzed.value;
  const { text, analysis } =
    latest && latest.text !== stale ? latest : { text: own.current.text, analysis: undefined };
  const marks = app.profile.table("marks");
  // A block for each line, so that a keystroke lays out only its own.
  const lines = [...text.slice(start, text.length - tail).matchAll(/[^\n]+\n?|\n/g)].map(
    ({ 0: body, index }) => {
      const line = { start: start + index, end: start + index + body.length };
      const hard = tokensIn(analysis, line, (word) => highlightOf(word, marks));
      return interleave(text, line, hard, ({ word }, written) => (
        <span class={`hard-${highlightOf(word, marks)}`}>{written}</span>
      ));
    },
  );
  return (
    <>
      {start + tail > 0 && <p class="note small">{reader.editingPart}</p>}
      <div class="editor prose">
        <div aria-hidden="true">
          {lines.map((line) => (
            <div>{line}</div>
          ))}
        </div>
        <textarea
          ref={box}
          aria-label={reader.editLabel}
          placeholder={reader.placeholder}
          // Some browsers send what they check to a server.
          spellcheck={false}
          onPaste={onPaste}
          onInput={({ currentTarget }) => change(currentTarget.value, blank)}
          onKeyDown={({ key, isComposing }) => key === "Escape" && !isComposing && onDone()}
        />
      </div>
    </>
  );
}
