import type { Survey } from '../formats/import/survey.ts';
import type { Level } from '../formats/index.ts';
import { usualChoices } from '../formats/sheets/applySheets.ts';
import { SHEET_NOUNS } from '../formats/sheets/sheet.ts';
import { holdsOnlySheets } from '../formats/sheets/survey.ts';
import { counted, nameOf } from '../level/wording.ts';
import { line } from './terminal.ts';

type Entry = [taken: boolean, text: string];

function section(title: string, entries: Entry[]): string {
  if (entries.length === 0) return '';
  return line(`${title}:`) + entries.map(([taken, text]) => line(`${taken ? '*' : ' '} ${text}`)).join('');
}

/** What `--list` prints. A star marks what is taken by default. */
export function surveyContents(survey: Survey): string {
  const { label, units, unitsAreStated, parts, paths, layers, trace, sheets = [] } = survey;
  const grid = holdsOnlySheets(survey) ? undefined : survey.grid;
  const taken = new Set(usualChoices(sheets).map(({ sheet }) => sheet));
  const facts = [
    label,
    grid && `${grid.width} by ${grid.height} cells`,
    units !== 'fixed' && `${unitsAreStated ? 'in' : 'probably in'} ${units}`,
  ];
  const pathEntries = paths.map(({ name, points, closed, likely, origin }): Entry => [
    likely,
    `${name}  (${counted(points.length, 'point')}, ${closed ? 'loop, ' : ''}${origin})`,
  ]);
  return [
    line(facts.filter(Boolean).join(', ')),
    section('Levels', parts?.names.map((name, i): Entry => [i === parts.chosen, name]) ?? []),
    section('Paths', pathEntries) || line(trace ? 'Paths: traced along the road' : 'Paths: none'),
    section(
      'Tile layers',
      layers.map(({ name, tiles }, i) => [i === 0, `${name}  (${counted(tiles.length, 'tile type')})`]),
    ),
    section(
      'Tables',
      sheets.map((sheet) => [
        taken.has(sheet),
        `${sheet.name}  (${counted(sheet.rows.length, 'row')} of ${SHEET_NOUNS[sheet.kind!][1]})`,
      ]),
    ),
  ].join('');
}

export function levelContents({ grid, paths }: Level): string {
  const entries = paths.map((path): Entry => [true, `${nameOf(path)}  (${counted(path.waypoints.length, 'point')})`]);
  return (
    line(`Marchline level, ${grid.width} by ${grid.height} cells`) + (section('Paths', entries) || line('Paths: none'))
  );
}
