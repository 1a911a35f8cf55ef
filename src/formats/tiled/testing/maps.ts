import { readFileSync } from 'node:fs';
import { companionsAmong } from '../../import/companions.ts';
import { Report } from '../../read/report.ts';
import { tiledImporter } from '../import.ts';

export const fixture = (name: string) => readFileSync(new URL(`../fixtures/${name}`, import.meta.url), 'utf8');

export function tmxMap(children: string, width = 2, height = 2) {
  return `<map orientation="orthogonal" width="${width}" height="${height}" tilewidth="10" tileheight="10">${children}</map>`;
}

export function surveyOf(text: string, files: Record<string, string | Buffer> = {}) {
  const report = new Report();
  const given = new Map(Object.entries(files).map(([name, content]) => [name, Buffer.from(content)]));
  const companions = companionsAmong(Buffer.from(text), '', given);
  const survey = tiledImporter.survey(text, report, { companions });
  const said = report.messages(() => ({ line: 1, column: 1 })).map((message) => message.text);
  const taken = survey.paths
    .filter(({ likely }) => likely)
    .map(({ points }) => points.map(({ x, y }) => `${x},${y}`).join(' '));
  return { ...survey, said: said.join('\n'), taken };
}
