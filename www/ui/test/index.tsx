import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { useApp, useStyles } from "../../app";
import { Questions } from "./questions";
import { Result } from "./result";
import { Start } from "./start";
import css from "./test.css";

export default function TestScreen() {
  const app = useApp();
  useStyles(css);
  const sitting = app.profile.setting("sitting");
  const result = app.result.value;
  const [retaking, setRetaking] = useState(false);
  useEffect(() => setRetaking(false), [result?.at]);

  // The button that led to each view is gone, so its heading takes the focus.
  const view = sitting ? "questions" : result && !retaking ? "result" : "start";
  const screen = useRef<HTMLDivElement>(null);
  const previous = useRef(view);
  useLayoutEffect(() => {
    if (previous.current !== view) screen.current!.querySelector("h1")?.focus();
    previous.current = view;
  }, [view]);

  return (
    <div ref={screen} class="screen stack loose test">
      {view === "questions" && <Questions sitting={sitting!} />}
      {view === "result" && <Result result={result!} onRetake={() => setRetaking(true)} />}
      {view === "start" && <Start onBack={result && (() => setRetaking(false))} />}
    </div>
  );
}
