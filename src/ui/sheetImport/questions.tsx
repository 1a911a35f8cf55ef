import { ArrowRight } from 'lucide';
import { useId, type ReactElement } from 'react';
import type { Named } from '../../formats/sheets/references.ts';
import type { Placing } from '../../formats/sheets/wavePlaces.ts';
import { ROSTER_LISTS, sharedInUse } from '../../level/project/roster.ts';
import { nameOf } from '../../level/wording.ts';
import { useLevel } from '../editorContext.ts';
import { RadioField, SelectField, type Option } from '../fields/choices.tsx';
import { Checkbox } from '../primitives/Checkbox.tsx';
import { Icon } from '../primitives/Icon.tsx';

// What the import asks beside the columns. Each is shown only where it has a say.

interface Answer<Value> {
  value: Value;
  onChange: (value: Value) => void;
}

const PLACINGS: Option<Placing>[] = [
  { value: 'all', label: 'Replace all' },
  { value: 'same', label: 'Replace matching' },
  { value: 'after', label: 'Add at the end' },
];
const PLACING_HELP: Record<Placing, string> = {
  all: 'These become the level’s only waves.',
  same: 'Each replaces the wave of its number or name. The others stay.',
  after: 'The level’s waves stay, and these follow them.',
};

export function PlacingQuestion({ areTold, ...answer }: Answer<Placing> & { areTold: boolean }): ReactElement {
  const options = PLACINGS.filter(({ value }) => areTold || value !== 'same');
  return (
    <div>
      <RadioField label="Waves" options={options} {...answer} />
      <p className="note sheet-placing">{PLACING_HELP[answer.value]}</p>
    </div>
  );
}

type StandInProps = Answer<readonly Named[]> & { names: readonly string[]; enemies: readonly Named[] };

export function StandInQuestion({ names, enemies, value, onChange }: StandInProps): ReactElement {
  const options = [
    { value: -1, label: 'A new enemy' },
    ...enemies.map((enemy, at) => ({ value: at, label: nameOf(enemy) })),
  ];
  const choose = (name: string, enemy: Named | undefined): void =>
    onChange([...value.filter((other) => other.name !== name), ...(enemy ? [{ name, id: enemy.id }] : [])]);
  return (
    <ul className="sheet-unknown" aria-label="Unknown enemies">
      {names.map((name) => {
        const meant = value.find((standIn) => standIn.name === name)?.id;
        return (
          <li key={name}>
            <span className="clip-text">
              <span className="muted">Unknown enemy</span> <strong>{name}</strong>
            </span>
            <Icon icon={ArrowRight} size={14} />
            <SelectField
              bare
              label={`Take ${name} for`}
              value={enemies.findIndex(({ id }) => id === meant)}
              options={options}
              onChange={(at) => choose(name, enemies[at])}
            />
          </li>
        );
      })}
    </ul>
  );
}

export function ShareQuestion({ what, value, onChange }: Answer<boolean> & { what: string }): ReactElement {
  const level = useLevel();
  const noteId = useId();
  const standsAlone = ROSTER_LISTS.every((list) => sharedInUse(level, list).length === 0);
  return (
    <div className="sheet-share">
      <Checkbox checked={value} aria-describedby={noteId} onChange={onChange}>
        <strong>Share with every level</strong>
      </Checkbox>
      <p id={noteId} className="note">
        {value ? `The project gets ${what}.` : `Only this level gets ${what}.`}
        {value && standsAlone && ' Your game must then load the exports instead of this level’s file.'}
      </p>
    </div>
  );
}
