import { Refusal, unlessRefused, WHOLE_FILE, type Report } from '../../read/report.ts';
import type { Findings, RawList } from '../findings.ts';
import { statedAmong, type Stated } from '../stated.ts';
import { meaningOf } from '../words.ts';
import { withControls, withHandles } from './curves.ts';
import type { CodeList } from './Gathering.ts';
import { isRead, sharedFactor, type CodePoint } from './points.ts';
import { CodeSearch } from './search.ts';
import { settingsIn } from './settings.ts';
import { tokenise } from './tokens.ts';

const UNREAD = 'This point was left out: it is not two or three plain numbers.';
const COMPUTED =
  "This path's points are worked out when the game runs, and Marchline runs no code. Write them as numbers.";
const Y_UP_ENGINE = /\b(?:using (Unity)Engine|import com\.badlogic\.(gdx)|import (arcade|pyglet|SpriteKit))\b/;
const FUNCTION = /\b(function|def|func|class|void)\b|=>/;
/** A smaller one is in a 3D engine's units, or is a scale. */
const SMALLEST_TILE = 8;

/** Points and grids in pasted code. It is only read: nothing in it is run. */
export function readCode(code: string, report: Report, fileName = ''): Findings {
  const { tokens, cut } = tokenise(code, fileName);
  const { settings, constants } = settingsIn(tokens);
  const { width, height, tileSize = 0, yUp } = statedAmong(settings);
  const search = new CodeSearch(constants, { width, height }, /\bPhaser\b|\.add\.path\(|\.cubicBezierTo\(/.test(code));
  const loose = search.search(tokens, { name: '', level: undefined });
  const { grids, computed } = search;
  const lists = withoutDrawings(search.lists, grids.length > 0);

  if (lists.length === 0 && grids.every(({ misfit }) => misfit)) {
    if (computed) throw new Refusal(COMPUTED, computed.offset);
    if (loose.length > 1 && !loose.some(mayBeColour)) {
      lists.push({ name: '', points: loose.splice(0) });
      report.warn(
        WHOLE_FILE,
        () => 'The code has no list of points, so its single points were joined up. That is a guess.',
      );
    } else if (cut) throw cut;
  } else if (computed && !lists.some(({ name }) => meaningOf(name) === 'path'))
    report.warn(computed.offset, () => `${COMPUTED} It was left out.`);
  if (cut) report.warn(cut.offset, () => `${cut.message} Check that no points are missing.`);
  const engine = yUp === undefined && lists.length > 0 && Y_UP_ENGINE.exec(code);
  if (engine)
    report.warn(
      engine.index,
      () => 'In this engine y usually runs up. If the path is upside down, import it with y up.',
    );

  const isInProgram = FUNCTION.test(code);
  const shared = factorOf(lists);
  return {
    lists: lists
      .map((list) => ({ ...rawList(list, shared !== undefined), isInProgram }))
      .toSorted((a, b) => a.offset - b.offset),
    grids,
    singles: loose
      .filter((point) => !mayBeColour(point))
      .map(({ name = '', offset, amounts: [x, y] }) => ({ name, offset, x: x!.value, y: y!.value })),
    // In code, a width and height may be anything's, so they do not become the map's.
    stated: { yUp, frame: { width, height }, ...(tileSize >= SMALLEST_TILE && { tileSize }), ...shared },
  };
}

/** Code that draws a sprite multiplies points by its variables. That must not keep a path beside it from being read. */
function withoutDrawings(lists: CodeList[], hasGrid: boolean): CodeList[] {
  const isDrawing = ({ name, points }: CodeList): boolean =>
    meaningOf(name) !== 'path' &&
    !sharedFactor(points) &&
    !unlessRefused(() => withHandles(points.filter(isRead), false));
  const others = lists.filter((list) => !isDrawing(list));
  return others.length > 0 || hasGrid ? others : lists;
}

/** A factor that is a name cannot be multiplied out, so for such a one it is enough that the paths share it. */
function factorOf(lists: CodeList[]): Stated | undefined {
  const among = (some: CodeList[]): Stated | undefined =>
    sharedFactor(some.flatMap(({ points }) => withControls(points)));
  const ofPaths = among(lists.filter(({ name }) => meaningOf(name) === 'path'));
  return among(lists) ?? (ofPaths?.tileSize === undefined ? ofPaths : undefined);
}

function mayBeColour({ amounts }: CodePoint): boolean {
  return (
    amounts.length === 3 &&
    amounts.every(({ value }) => Number.isInteger(value) && value >= 0) &&
    amounts.some(({ value }) => value >= 100)
  );
}

function rawList({ name, level, points, closed }: CodeList, withoutFactor: boolean): RawList {
  return {
    name,
    level,
    closed,
    origin: 'points in code',
    offset: points[0]!.offset,
    meaning: meaningOf(name),
    points: withHandles(points.filter(isRead), withoutFactor),
    losses: points.flatMap((point) =>
      point.loss || !isRead(point) ? { offset: point.offset, text: point.loss ?? UNREAD } : [],
    ),
  };
}
