import { useApp } from "../../app";
import { teacher, texts as messages } from "../../messages/teacher";
import { CloseButton } from "../kit/close-button";
import { keepFocusInPanel } from "./fields";
import { changeTexts, type ListedText, removalOf, textChange, titleOf } from "./lesson";
import type { ClassState } from "./use-class";

interface Props {
  state: ClassState;
  /** Without this, each text has a box that puts it in the assignment. */
  onPrepare?: (id: string) => void;
}

export const TextList = ({ state, onPrepare }: Props) => (
  <ul class="teacher-texts">
    {state.texts.map((text) => (
      <TextRow key={text.id} text={text} state={state} onPrepare={onPrepare} />
    ))}
  </ul>
);

function TextRow({ text, state, onPrepare }: Props & { text: ListedText }) {
  const app = useApp();
  const [title, figures, size] = [titleOf(text), state.figures.get(text.id), state.members.length];
  const details = [
    figures ? (figures.problem ? "" : messages.length(figures.tokenCount)) : teacher.working,
    text.edited && messages.edited,
  ];
  const name = (
    <span class="teacher-text-name">
      <bdi>{title}</bdi> <span class="muted small">{details.filter(Boolean).join(" · ")}</span>
    </span>
  );
  const assign = (assigned: boolean) => app.profile.change([textChange(text, { assigned })]);
  const remove = () => changeTexts(app, messages.removed(title), removalOf(text)).catch(app.fail);

  return (
    <li>
      {onPrepare ? (
        name
      ) : (
        <label class="check">
          <input
            type="checkbox"
            checked={text.assigned}
            onChange={({ currentTarget }) => assign(currentTarget.checked)}
          />
          {name}
        </label>
      )}
      <span class="teacher-readers small">
        {figures?.problem && messages.problems[figures.problem]}
        {figures && !figures.problem && size > 0 && (
          <>
            {messages.readers(figures.readers, size)}
            <Bar share={figures.readers / size} />
          </>
        )}
      </span>
      <span class="row teacher-text-actions">
        {onPrepare && size > 0 && (
          <button
            class="button"
            data-text={text.id}
            aria-label={messages.prepareOne(title)}
            onClick={() => onPrepare(text.id)}
          >
            {messages.prepare}
          </button>
        )}
        <span onClickCapture={keepFocusInPanel}>
          <CloseButton label={messages.removeOne(title)} onClick={remove} />
        </span>
      </span>
    </li>
  );
}

export const Bar = ({ share }: { share: number }) => (
  <span class="teacher-bar">
    <span style={{ width: `${100 * share}%` }} />
  </span>
);
