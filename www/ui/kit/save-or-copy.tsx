import { useRef, useState } from "preact/hooks";
import { useApp } from "../../app";
import { shell } from "../../messages/shell";

/** More than this in a text box would freeze the page; the Copy button still takes all of it. */
const MAX_SHOWN_CHARACTERS = 100_000;
const REVOKE_AFTER_MS = 60_000;

type Content = string | Uint8Array<ArrayBuffer> | Blob;

export function download(name: string, type: string, content: Content): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([content], { type }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), REVOKE_AFTER_MS);
}

/** Text to copy, in a box that can be selected by hand where the clipboard is blocked. */
export function CopyBox({ label, text, rows = 3 }: { label: string; text: string; rows?: number }) {
  const box = useRef<HTMLTextAreaElement>(null);
  const [status, setStatus] = useState("");
  async function copy() {
    try {
      await navigator.clipboard.writeText(text);
      setStatus(shell.copied);
    } catch {
      // Frames are often refused the clipboard API but allowed the older command.
      box.current!.select();
      setStatus(document.execCommand("copy") ? shell.copied : shell.copyByHand);
    }
  }
  return (
    <div class="stack tight">
      <textarea
        ref={box}
        class="copy-box"
        readOnly
        rows={rows}
        aria-label={label}
        value={
          text.length > MAX_SHOWN_CHARACTERS ? `${text.slice(0, MAX_SHOWN_CHARACTERS / 10)}…` : text
        }
        onFocus={(event) => event.currentTarget.select()}
        onCopy={(event) => {
          event.clipboardData!.setData("text/plain", text);
          event.preventDefault();
        }}
      />
      <div class="row">
        <button class="button" onClick={copy}>
          {shell.copy}
        </button>
        <span class="muted" role="status">
          {status}
        </span>
      </div>
    </div>
  );
}

interface Props {
  label?: string;
  name: string;
  type: string;
  /** Called at each click. Only a string can be offered for copying. */
  content: () => Content | Promise<Content>;
  primary?: boolean;
}

/** Downloads a file. A page cannot tell that a download was blocked, so it then offers the text to copy. */
export function SaveOrCopy({ label = shell.save, name, type, content, primary }: Props) {
  const app = useApp();
  const [text, setText] = useState<string>();
  const [copying, setCopying] = useState(false);
  async function save() {
    const made = await content();
    download(name, type, made);
    setText(typeof made === "string" ? made : undefined);
  }
  return (
    <div class="stack tight">
      <div class="row">
        <button
          class={primary ? "button primary" : "button"}
          onClick={() => save().catch(app.fail)}
        >
          {label}
        </button>
        {text !== undefined && (
          <button class="link" aria-expanded={copying} onClick={() => setCopying(!copying)}>
            {shell.noDownload}
          </button>
        )}
      </div>
      {copying && text !== undefined && <CopyBox label={name} text={text} rows={5} />}
    </div>
  );
}
