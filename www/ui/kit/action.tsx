import { useRef, useState } from "preact/hooks";
import { sentenceOf } from "../../app";

/** Runs what a button does, once at a time, and gives its failure as a message to show beside the button. */
export function useAction() {
  const [error, setError] = useState("");
  const busy = useRef(false);
  async function run(action: () => unknown): Promise<void> {
    if (busy.current) return;
    busy.current = true;
    setError("");
    try {
      await action();
    } catch (thrown) {
      setError(sentenceOf(thrown));
    }
    busy.current = false;
  }
  const failure = error ? (
    <p class="note error" role="alert">
      {error}
    </p>
  ) : null;
  return { run, failure };
}

interface Props {
  label: string;
  button: string;
  inputMode?: "numeric" | "text";
  onSubmit: (value: string) => unknown;
}

/** One field and its button. It is not a form, because a sandboxed frame may not submit one. */
export function ShortAnswer({ label, button, inputMode, onSubmit }: Props) {
  const field = useRef<HTMLInputElement>(null);
  const { run, failure } = useAction();
  const submit = () => run(() => onSubmit(field.current!.value));
  return (
    <div class="stack tight">
      <div class="row short-answer">
        <label class="field">
          {label}
          <input
            ref={field}
            type="text"
            inputMode={inputMode}
            autocomplete="off"
            spellcheck={false}
            onKeyDown={({ key, isComposing }) => key === "Enter" && !isComposing && submit()}
          />
        </label>
        <button class="button" onClick={submit}>
          {button}
        </button>
      </div>
      {failure}
    </div>
  );
}
