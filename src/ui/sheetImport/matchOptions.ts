import { headerWithUnit, type SheetKind } from '../../formats/sheets/columns.ts';
import { FIELDS, otherUnitsOf, type Match } from '../../formats/sheets/matching.ts';
import type { Unit } from '../../formats/sheets/units.ts';
import type { Option } from '../fields/choices.tsx';

type MatchOption = Option<string> & { match: Match };

export const valueOf = ({ target, unit }: Match): string => (unit ? `${target} ${unit}` : target);

const option = (label: string, match: Match): MatchOption => ({ value: valueOf(match), label, match });

const UNIT_NAMES: Partial<Record<Unit, string>> = { period: 's between shots', 'period-ms': 'ms between shots' };

/** All that a column of such a sheet can be read as: each field, in each unit that it may be in. */
export function matchOptions(kind: SheetKind): MatchOption[] {
  const fields = [...FIELDS[kind]].flatMap(([target, column]) => [
    option(headerWithUnit(column), { target }),
    ...otherUnitsOf(column).map((unit) => {
      const name = UNIT_NAMES[unit] ?? (column.unit === 'cells/s' ? `${unit}/s` : unit);
      return option(headerWithUnit({ ...column, unit: name }), { target, unit });
    }),
  ]);
  const skip = option('Leave out', { target: 'skip' });
  if (kind !== 'waves') return [skip, option('A property', { target: 'property' }), ...fields];
  return [
    skip,
    option('A property of the group', { target: 'property' }),
    option('A property of the wave', { target: 'waveProperty' }),
    option('Wave number', { target: 'wave' }),
    option('Count of this enemy', { target: 'counts' }),
    ...fields.toSorted((a, b) => Number(b.value.startsWith('group.')) - Number(a.value.startsWith('group.'))),
  ];
}

const SHARED = ['skip', 'property', 'waveProperty', 'counts'];

/** A field has one column, so the one that had it becomes a property. */
export function rematched(matches: readonly Match[], at: number, match: Match): Match[] {
  const isDisplaced = ({ target }: Match): boolean =>
    target === match.target && target !== matches[at]!.target && !SHARED.includes(target);
  return matches.map((other, place) => (place === at ? match : isDisplaced(other) ? { target: 'property' } : other));
}
