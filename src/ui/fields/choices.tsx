import { ChevronDown } from 'lucide';
import { useId, type ReactElement, type ReactNode } from 'react';
import { Icon } from '../primitives/Icon.tsx';
import { Field, type FieldProps } from './Field.tsx';
import { confirmField } from '../keys/focus.ts';
import './choices.css';

export interface Option<Value> {
  value: Value;
  label: string;
  /** Shown in place of the label, where the control allows. */
  picture?: ReactNode;
}

type ChoiceProps<Value> = FieldProps<Value> & { options: readonly Option<Value>[] };
type RadioProps<Value> = ChoiceProps<Value> & {
  look?: 'segments' | 'pictures' | 'list';
  /** Puts the label above, for choices that need the whole width. */
  stacked?: boolean;
};
type ColorProps = FieldProps<string> & { presets: readonly string[] };

export function SelectField<Value extends string | number>({
  value,
  onChange,
  options,
  ...field
}: ChoiceProps<Value>): ReactElement {
  const chosen = options.findIndex((option) => option.value === value);
  const unlisted = value === undefined ? 'Mixed' : value === '' ? 'Choose…' : `Missing: ${value}`;
  return (
    <Field {...field}>
      {(id) => (
        <span className="input select">
          <select
            id={id}
            value={chosen < 0 ? '' : String(value)}
            onChange={({ target }) => {
              onChange(options[target.selectedIndex - (chosen < 0 ? 1 : 0)]!.value);
              confirmField(target);
            }}
          >
            {chosen < 0 && (
              <option value="" disabled>
                {unlisted}
              </option>
            )}
            {options.map((option) => (
              <option key={option.value} value={option.value}>
                {option.label}
              </option>
            ))}
          </select>
          <Icon icon={ChevronDown} size={14} />
        </span>
      )}
    </Field>
  );
}

/** A few choices, all in view. */
export function RadioField<Value extends string | number>({
  label,
  help,
  bare,
  value,
  onChange,
  options,
  look = 'segments',
  stacked,
}: RadioProps<Value>): ReactElement {
  const name = useId();
  return (
    <div
      className={bare ? 'field bare' : stacked ? 'field stacked' : 'field'}
      title={help}
      role="radiogroup"
      aria-label={label}
    >
      {!bare && (
        <span className="label" aria-hidden>
          {label}
        </span>
      )}
      <span className={`radios ${look}`}>
        {options.map((option) => (
          <label key={option.value} title={option.picture && look === 'pictures' ? option.label : undefined}>
            <input
              type="radio"
              name={name}
              aria-label={option.label}
              checked={option.value === value}
              onChange={() => onChange(option.value)}
            />
            {option.picture ?? option.label}
          </label>
        ))}
      </span>
    </div>
  );
}

export function SwitchField({ value, onChange, ...field }: FieldProps<boolean>): ReactElement {
  return (
    <Field {...field}>
      {(id) => (
        <input
          id={id}
          className="switch"
          type="checkbox"
          checked={value ?? false}
          ref={(input) => {
            if (input) input.indeterminate = value === undefined;
          }}
          onChange={(event) => onChange(event.target.checked)}
        />
      )}
    </Field>
  );
}

/** A colour input takes only `#rrggbb`; a canvas spells any colour that way. */
function asHex(color: string): string {
  if (/^#[\da-f]{6}/i.test(color)) return color.slice(0, 7).toLowerCase();
  const probe = document.createElement('canvas').getContext('2d')!;
  probe.fillStyle = color;
  return probe.fillStyle.startsWith('#') ? probe.fillStyle : '#888888';
}

export function ColorField({ value, onChange, presets, ...field }: ColorProps): ReactElement {
  return (
    <Field {...field}>
      {(id) => (
        <span className="colors">
          <input
            id={id}
            type="color"
            value={asHex(value ?? '#888888')}
            onChange={(event) => onChange(event.target.value)}
          />
          {presets.slice(0, 4).map((color) => (
            <button
              key={color}
              type="button"
              aria-label={`Use ${color}`}
              aria-pressed={color === value}
              onClick={() => onChange(color)}
            >
              <span className="swatch" style={{ background: color }} />
            </button>
          ))}
        </span>
      )}
    </Field>
  );
}
