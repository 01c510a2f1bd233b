import { useState } from "preact/hooks";
import { useApp, useStyles } from "../../app";
import { me } from "../../messages/me";
import { CloseButton } from "../kit/close-button";
import css from "./marked-words.css";

const PAGE = 60;

function Group({ known }: { known: boolean }) {
  const app = useApp();
  const [shown, setShown] = useState(PAGE);
  const words = [...app.profile.table("marks")]
    .flatMap(([word, mark]) => (mark.known === known ? [word] : []))
    .sort();
  if (!words.length) return null;
  return (
    <div class="stack tight">
      <h3>{me.markGroup(known, words.length)}</h3>
      <ul class="row marked-words" translate={false}>
        {words.slice(0, shown).map((word) => (
          // No key: when a word is removed, the focus stays in place, on the next one.
          <li class={known ? undefined : "marked-unknown"}>
            {word}
            <CloseButton label={me.removeMark(word)} onClick={() => app.mark(word, undefined)} />
          </li>
        ))}
      </ul>
      {words.length > shown && (
        <button class="link" onClick={() => setShown(shown * 4)}>
          {me.showMore}
        </button>
      )}
    </div>
  );
}

export default function MarkedWords() {
  const { profile } = useApp();
  useStyles(css);
  return (
    <section class="panel stack">
      <h2>{me.marksTitle}</h2>
      {!profile.table("marks").size && <p class="muted">{me.noMarks}</p>}
      <Group known={false} />
      <Group known />
    </section>
  );
}
