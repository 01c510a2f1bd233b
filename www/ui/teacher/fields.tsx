/** Controls that more than one of the teacher's views use. */

import { useLayoutEffect, useRef } from "preact/hooks";
import { useApp } from "../../app";
import { languageName } from "../../lib/language-name";
import { learners, teacher as messages } from "../../messages/teacher";
import { LANGUAGES } from "../language/names";
import { choose, lessonOf } from "./lesson";
import type { ClassState } from "./use-class";

const THRESHOLDS = [0.9, 0.95, 0.98];

interface SelectProps<T> {
  label: string;
  value: T;
  options: readonly (readonly [value: T, label: string])[];
  onChange: (value: T) => void;
}

export const Select = <T,>({ label, value, options, onChange }: SelectProps<T>) => (
  <label class="field">
    {label}
    <select
      value={options.findIndex(([option]) => option === value)}
      onChange={({ currentTarget }) => onChange(options[currentTarget.selectedIndex]![0])}
    >
      {options.map(([, text], index) => (
        <option value={index}>{text}</option>
      ))}
    </select>
  </label>
);

export function ThresholdField() {
  const app = useApp();
  const { threshold } = lessonOf(app);
  const shares = [...new Set([...THRESHOLDS, threshold])];
  return (
    <Select
      label={messages.threshold}
      value={threshold}
      options={shares.map((share) => [share, messages.thresholdOption(share)])}
      onChange={(threshold) => choose(app, { threshold })}
    />
  );
}

/** `none` names the choice of no language. */
export function LanguageField({
  none,
  value,
  onChange,
}: { none: string } & Pick<SelectProps<string | undefined>, "value" | "onChange">) {
  const codes = [...new Set([...LANGUAGES, ...(value ? [value] : [])])];
  return (
    <Select<string | undefined>
      label={messages.language}
      value={value}
      options={[[undefined, none], ...codes.map((code) => [code, languageName(code)] as const)]}
      onChange={onChange}
    />
  );
}

/** The top of a view that takes the place of another, and so must take the focus. */
export function ViewHead(props: { title: string; back: string; onBack: () => void }) {
  const heading = useRef<HTMLHeadingElement>(null);
  useLayoutEffect(() => {
    heading.current!.focus({ preventScroll: true });
    heading.current!.closest(".teacher")!.scrollIntoView({ block: "start" });
  }, []);
  return (
    <div class="stack tight">
      <button class="link teacher-back" onClick={props.onBack}>
        {props.back}
      </button>
      <h1 ref={heading} tabIndex={-1}>
        {props.title}
      </h1>
    </div>
  );
}

export const ExampleNote = ({ state }: { state: ClassState }) =>
  state.members.some(({ example }) => example) ? (
    <p class="note teacher-warning small">{learners.exampleFigures}</p>
  ) : null;

export const Failure = ({ error }: { error: string | undefined }) =>
  error ? (
    <p class="note error" role="alert">
      {error}
    </p>
  ) : null;

/** Call before a button removes itself, so that the keyboard keeps its place. */
export const keepFocusInPanel = ({ currentTarget }: Event): void =>
  (currentTarget as Element).closest(".panel")?.querySelector("h2")?.focus({ preventScroll: true });
