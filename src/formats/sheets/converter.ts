import type { Level } from '../../level/schema.ts';
import { flagIn, membersCell, membersIn, numberIn, type DecimalMark } from './cellText.ts';
import type { Match } from './claims.ts';
import { filledCells, type Sheet } from './sheet.ts';
import { inOwnUnit } from './units.ts';
import { NO_FIGURE, resistedInTitle } from './words.ts';

/** Gives a cell as its field spells it, or undefined to leave it as it is. `before` gives what the field holds. */
export type Converter = (cell: string, level: Level, before: () => string) => string | undefined;

/** A workbook keeps 30% as 0.3, and 150% as 1.5. */
export function holdsFractions(sheet: Sheet, at: number, { unit }: Match): boolean {
  const cells = unit?.startsWith('%') ? filledCells(sheet, at).filter((cell) => /^-?[\d.,]+$/.test(cell)) : [];
  const figures = cells.map((cell) => Math.abs(Number(cell.replace(',', '.'))));
  const most = unit === '% less' || figures.every(Number.isInteger) ? 1 : 9;
  return figures.some(Boolean) && figures.every((figure) => figure <= most);
}

export function converterOf(
  sheet: Sheet,
  at: number,
  match: Match,
  mark: DecimalMark | undefined,
): Converter | undefined {
  const { target, unit } = match;
  if (!unit) return undefined;
  if (unit === 'hits air')
    return (cell) => (flagIn(cell) ? 'both' : flagIn(cell || 'no') === false ? 'ground' : undefined);

  const scale = holdsFractions(sheet, at, match) ? 100 : 1;
  const figure = (cell: string, level: Level): string | undefined => {
    const isPercent = unit.startsWith('%') && cell.endsWith('%');
    const amount = numberIn(isPercent ? cell.slice(0, -1).trim() : cell, mark);
    if (!amount || 'refusal' in amount) return undefined;
    const meant = unit === '%' && /^[-+−]/.test(cell) ? '% more' : unit;
    return String(Number(inOwnUnit(amount.value * (isPercent ? 1 : scale), meant, level).toPrecision(15)));
  };
  if (target !== 'resistances') return figure;

  // A column such as `Fire Res` gives one member of the list.
  const { title } = sheet.headings[at]!;
  const name = resistedInTitle(title) ?? title;
  return (cell, level, before) => {
    const amount = cell === '' || NO_FIGURE.test(cell) ? '1' : (figure(cell, level) ?? cell);
    const others = membersIn(before()).filter((member) => member.name.toLowerCase() !== name);
    return membersCell(amount === '1' ? others : [...others, { name, amount }]);
  };
}
