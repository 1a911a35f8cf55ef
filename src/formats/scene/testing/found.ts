import { legPoints } from '../../../core/internal.ts';
import { distance, nearestOnSegment, type Point } from '../../../level/geometry.ts';
import { networkOf } from '../../../level/network.ts';
import type { Level } from '../../../level/schema.ts';
import { companionsAmong } from '../../import/companions.ts';
import { importLevel, type ImportOptions } from '../../import/importLevel.ts';
import { surveyFile } from '../../import/surveyFile.ts';

export function companionsOf(files: Record<string, string>): Map<string, Uint8Array> {
  return new Map(Object.entries(files).map(([name, text]) => [name, Buffer.from(text)]));
}

/** The likely paths by name, as `x,y x,y` in the file's own units and as seen from above. */
export function taken(text: string, files: Record<string, string> = {}): Record<string, string> {
  const { survey, messages } = surveyFile(text, {
    companions: companionsAmong(Buffer.from(text), '', companionsOf(files)),
  });
  if (!survey) throw new Error(messages.map((message) => message.text).join('\n'));
  const written = ({ x, y }: Point) => [x, y].map((value) => Number(value.toFixed(2)) + 0).join();
  const likely = survey.paths.filter((path) => path.likely);
  return Object.fromEntries(
    likely.map(({ name, points, closed }) => [name, points.map(written).join(' ') + (closed ? ' loop' : '')]),
  );
}

export function said(input: string | Uint8Array, options?: ImportOptions): string {
  return importLevel(input, options)
    .messages.map(({ severity, text }) => `${severity}: ${text}`)
    .join('\n');
}

export function walked(level: Level): Point[][] {
  return networkOf(level).legs.map(legPoints);
}

/** How far the farthest of the points is from all of the lines. */
export function strayOf(points: Point[], lines: Point[][]): number {
  const gaps = (point: Point, line: Point[]) =>
    line.slice(1).map((to, i) => distance(point, nearestOnSegment(point, line[i], to)));
  return Math.max(...points.map((point) => Math.min(...lines.flatMap((line) => gaps(point, line)))));
}
