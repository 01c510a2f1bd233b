import { useApp } from "../../app";
import { EXAMPLE_SIZE } from "../../app/app";
import { formatCount } from "../../lib/format";
import { reader } from "../../messages/reader";

/** Says that the highlights are not the visitor's own yet, and how to make them so. */
export function Welcome() {
  const { isExample, profile, screen, screens } = useApp();
  if (!isExample.value) return null;
  return (
    <div class="welcome">
      <div>
        <p class="welcome-title">{reader.welcomeTitle}</p>
        <p>{reader.welcome(formatCount(EXAMPLE_SIZE))}</p>
      </div>
      {screens.includes("test") && (
        <button class="button primary" onClick={() => (screen.value = "test")}>
          {profile.setting("sitting") ? reader.continueTest : reader.takeTest}
        </button>
      )}
      {screens.includes("me") && (
        <p class="welcome-restore muted small">
          {reader.noProfile}{" "}
          <button class="link" onClick={() => (screen.value = "me")}>
            {reader.restore}
          </button>
        </p>
      )}
    </div>
  );
}

/** The title of a teacher's assignment, and its texts if there are several. */
export function AssignmentBar() {
  const { options, reading, showText } = useApp();
  const { title, texts = [] } = options.assignment ?? {};
  if (!title && texts.length < 2) return null;
  return (
    <div class="assignment stack tight">
      {title && <p class="welcome-title">{title}</p>}
      {texts.length > 1 && (
        <div class="row small" role="group" aria-label={reader.assignmentTexts}>
          {texts.map((text, index) => (
            <button
              class="button"
              aria-pressed={text.text === reading.value.text}
              onClick={() => showText(text)}
            >
              {text.title || index + 1}
            </button>
          ))}
        </div>
      )}
    </div>
  );
}
