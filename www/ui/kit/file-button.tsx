import type { ComponentChildren } from "preact";

interface Props {
  accept?: string;
  multiple?: boolean;
  /** The button's classes. */
  class?: string;
  onFiles: (files: File[]) => void;
  children: ComponentChildren;
}

/** A button that opens the file picker. */
export const FileButton = ({
  accept,
  multiple,
  class: classes = "button",
  onFiles,
  children,
}: Props) => (
  <label class={`file-button ${classes}`}>
    {children}
    <input
      type="file"
      class="hidden-label"
      accept={accept}
      multiple={multiple}
      onChange={({ currentTarget }) => {
        const files = [...currentTarget.files!];
        // Otherwise choosing the same file again would do nothing.
        currentTarget.value = "";
        if (files.length) onFiles(files);
      }}
    />
  </label>
);
