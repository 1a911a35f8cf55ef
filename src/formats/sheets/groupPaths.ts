import { flies, pathFor } from '../../level/flights.ts';
import type { Group, Level, Path, Wave } from '../../level/schema.ts';
import { nameOf } from '../../level/wording.ts';
import { listing, warning, type Message } from '../message.ts';
import { textIn } from './cellText.ts';
import { isPartOf } from './likeness.ts';
import { finderOf, referenceTo } from './references.ts';
import { cellOf, type GroupCells } from './waveRows.ts';
import { NO_FIGURE } from './words.ts';

/** With more paths than this, comparing every row's words with each would be slow. */
const MOST_PATHS_COMPARED = 20;

function onlyPathLike({ paths }: Level, text: string): Path | undefined {
  if (text === '' || paths.length > MOST_PATHS_COMPARED) return undefined;
  const alike = paths.filter(({ name }) => isPartOf(text, name));
  return alike.length === 1 ? alike[0] : undefined;
}

/** Finds a group's path by id, name or number. `unknown` collects the cells that name none, each with the path that it got. */
export function pathFinder(
  level: Level,
  groups: GroupCells[],
  unknown: Map<string, string>,
): (group: GroupCells, enemy: string, old?: Group) => string {
  const first = groups.some((group) => cellOf(group, 'path') === '0') ? 0 : 1;
  const usual = new Map([true, false].map((flying) => [flying, pathFor(level, flying, level.paths[0]?.id ?? '')]));
  return (group, enemy, old) => {
    const cell = cellOf(group, 'path') || (group.lane ?? '');
    const text = textIn(cell);
    if (cell !== '' && text === '') return '';
    if (old?.path && text === referenceTo(old.path, level, 'path', true)) return old.path;
    const path =
      finderOf(level, 'path').find(text) ??
      (/^\d+$/.test(text) ? level.paths[Number(text) - first] : onlyPathLike(level, text));
    if (path) return path.id;
    const isKept = old?.enemy === enemy && finderOf(level, 'path').byId(old.path);
    const instead = isKept ? old.path : usual.get(flies(level, enemy) ?? false)!;
    if (cell !== '' && !NO_FIGURE.test(cell)) unknown.set(text, instead);
    return instead;
  };
}

export function unknownPathWarnings({ paths }: Level, unknown: ReadonlyMap<string, string>): Message[] {
  if (unknown.size === 0 || paths.length === 0) return [];
  const ids = new Set(unknown.values());
  const taken = paths.filter(({ id }) => ids.has(id)).map(nameOf);
  const choice = paths.length > 1 ? ` Give each group one of ${listing(paths.map(nameOf))}.` : '';
  return [
    warning(
      `The level has no path called ${listing([...unknown.keys()])}, so those groups take ${listing(taken)}.${choice}`,
    ),
  ];
}

/** Names the paths that lose all their groups, where the sheet left it open which path a group takes. */
export function emptiedPaths(before: Level, waves: readonly Wave[], groups: GroupCells[]): Message[] {
  if (groups.every((group) => cellOf(group, 'path') || group.lane)) return [];
  const [had, has] = [before.waves, waves].map(
    (some) => new Set(some.flatMap((wave) => wave.groups.map(({ path }) => path))),
  );
  const names = before.paths.filter(({ id }) => had!.has(id) && !has!.has(id)).map(nameOf);
  const text = `No group will start on ${listing(names)} any more. To send some there, say so in a Path column.`;
  return names.length > 0 ? [warning(text)] : [];
}
