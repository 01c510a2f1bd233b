interface Props<T> {
  label: string;
  value: T;
  options: readonly (readonly [value: T, label: string])[];
  onChange: (value: T) => void;
}

/** A few options side by side, of which one is chosen. */
export const Choice = <T,>({ label, value, options, onChange }: Props<T>) => (
  <div class="choice" role="group" aria-label={label}>
    {options.map(([option, text]) => (
      <button aria-pressed={option === value} onClick={() => onChange(option)}>
        {text}
      </button>
    ))}
  </div>
);
