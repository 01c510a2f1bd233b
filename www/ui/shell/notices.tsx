import { useRef } from "preact/hooks";
import { useApp } from "../../app";
import { shell } from "../../messages/shell";
import { CloseButton } from "../kit/close-button";

export function Notices() {
  const app = useApp();
  const cameFrom = useRef<HTMLElement | null>(null);
  function noteOrigin({ currentTarget, relatedTarget }: FocusEvent) {
    if (!(currentTarget as Element).contains(relatedTarget as Node))
      cameFrom.current = relatedTarget as HTMLElement;
  }
  // Either button takes its notice away, and the focus must not go with it.
  function handBackFocus({ currentTarget, target }: MouseEvent) {
    if (!(target as Element).closest("button")) return;
    const main = (currentTarget as Element).previousElementSibling as HTMLElement;
    (cameFrom.current?.isConnected ? cameFrom.current : main).focus({ preventScroll: true });
  }
  return (
    <div class="notices" onFocusIn={noteOrigin} onClick={handBackFocus}>
      <div role="log">
        {app.notices.value.map((notice) => (
          <div key={notice} class={`notice row spread ${notice.kind ?? ""}`}>
            <span>{notice.message}</span>
            {notice.undo && (
              <button class="link" onClick={() => app.undo(notice)}>
                {shell.undo}
              </button>
            )}
            <CloseButton onClick={() => app.dismiss(notice)} />
          </div>
        ))}
      </div>
    </div>
  );
}

export function StorageWarning() {
  const { profile, screen, screens } = useApp();
  const problem = profile.problem.value;
  return (
    <div role="status">
      {problem && (
        <p class="storage-warning row small">
          {shell.storage[problem]}
          {screens.includes("me") && (
            <button class="link" onClick={() => (screen.value = "me")}>
              {shell.keepCopy}
            </button>
          )}
          {(problem === "full" || problem === "failed") && (
            <button class="link" onClick={() => profile.retry()}>
              {shell.tryAgain}
            </button>
          )}
        </p>
      )}
    </div>
  );
}
