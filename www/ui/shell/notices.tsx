import { useApp } from "../../app";
import { shell } from "../../messages/shell";
import { CloseButton } from "../kit/close-button";

export function Notices() {
  const app = useApp();
  return (
    <div class="notices">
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
