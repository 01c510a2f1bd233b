import { shell } from "../../messages/shell";

export const CloseButton = ({
  onClick,
  label = shell.close,
}: {
  onClick: () => void;
  label?: string;
}) => (
  <button class="close" aria-label={label} onClick={onClick}>
    <svg viewBox="0 0 16 16" aria-hidden="true">
      <path d="M3 3l10 10M13 3L3 13" />
    </svg>
  </button>
);
