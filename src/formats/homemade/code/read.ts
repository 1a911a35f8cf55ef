import { Refusal, unlessRefused, type Report } from '../../read/report.ts';
import type { Findings, RawList, Single } from '../findings.ts';
import { isReadable } from '../grid/rows.ts';
import { statedAmong, type Stated } from '../stated.ts';
import { endNamed, meaningOf } from '../words.ts';
import { rawPoints, withControls } from './curves.ts';
import { sharedFactor } from './factors.ts';
import type { CodeList } from './lists.ts';
import { isRead, type CodePoint } from './points.ts';
import { searchCode } from './search.ts';
import { settingsIn } from './settings.ts';
import { tokenise } from './tokens.ts';

const UNREAD = 'This point was left out: it is not two or three plain numbers.';
const COMPUTED =
  "This path's points are worked out when the game runs, or given by name, and Marchline runs no code. Write them as numbers.";
const JOINED_UP = 'The code has no list of points, so its single points were joined up. That is a guess.';
const Y_MAY_RUN_UP = 'In this engine y usually runs up. If the path is upside down, import it with y up.';
const Y_UP_ENGINE = /\b(?:using UnityEngine|import (?:com\.badlogic\.gdx|arcade|pyglet|SpriteKit))\b/;
const NOT_REVERSED =
  'The code reverses a list here, but points were taken as written. If it is the path, reverse that.';
const REVERSAL = /(?:\b(?:to)?reversed?|\.invert|\.rev)\(|\[::-1\]/i;
const GOLD_OR_LIVES = /^(start|starting|initial|player)?_?(lives|gold|money|cash|coins)$/i;
const NO_GOLD_OR_LIVES = 'Lives and gold in this code were left out: they may not be what the player starts with.';
const PHASER = /\bPhaser\b|\.add\.path\(|\.cubicBezierTo\(/;
const FUNCTION = /\b(function|def|func|class|void)\b|=>/;
/** A smaller one is in a 3D engine's units, or is a scale. */
const SMALLEST_TILE = 8;
const BRIGHT_CHANNEL = 100;

const isPath = ({ name }: CodeList): boolean => meaningOf(name) === 'path';

/** Points and grids in pasted code. It is only read: nothing in it is run. */
export function readCode(code: string, report: Report, fileName = ''): Findings {
  const { tokens, cut } = tokenise(code, fileName);
  const { settings, constants } = settingsIn(tokens);
  const { width, height, tileSize = 0, yUp, lives, gold } = statedAmong(settings);
  const { grids, loose, computed, ...found } = searchCode(tokens, constants, { width, height }, PHASER.test(code));
  const lists = withoutDrawings(found.lists, grids.length > 0);

  const isEmpty = lists.length === 0 && !grids.some(isReadable);
  const joinsLoose = isEmpty && loose.length > 1 && !loose.some(mayBeColour);
  if (isEmpty && computed) throw new Refusal(COMPUTED, computed.offset);
  if (isEmpty && cut && !joinsLoose) throw cut;
  if (joinsLoose) {
    lists.push({ name: '', points: loose });
    report.warnOfFile(JOINED_UP);
  }
  if (computed && !lists.some(isPath)) report.warn(computed.offset, () => `${COMPUTED} It was left out.`);
  if (cut) report.warn(cut.offset, () => `${cut.message} Check that no points are missing.`);
  const engine = Y_UP_ENGINE.exec(code);
  if (engine && yUp === undefined && lists.length > 0) report.warn(engine.index, () => Y_MAY_RUN_UP);
  const reversal = REVERSAL.exec(code);
  if (reversal && lists.length > 0) report.warn(reversal.index, () => NOT_REVERSED);

  const isInProgram = FUNCTION.test(code);
  const shared = factorOfLists(lists);
  const beside = new Set(lists.some(isPath) ? lists.filter((list) => holdsEnds(list, shared !== undefined)) : []);
  const singles = [...(joinsLoose ? [] : loose), ...[...beside].flatMap(({ points }) => points)];
  // In a program, or given twice, they may as well be an enemy's or a running count.
  const isPlain =
    !isInProgram &&
    settings.filter(([name]) => GOLD_OR_LIVES.test(name)).length <=
      [lives, gold].filter((amount) => amount !== undefined).length;
  if (!isPlain && (lives ?? gold) !== undefined) report.warnOfFile(NO_GOLD_OR_LIVES);
  return {
    lists: lists
      .filter((list) => !beside.has(list))
      .map((list) => ({ ...rawList(list, shared !== undefined), isInProgram }))
      .toSorted((a, b) => a.offset - b.offset),
    grids,
    singles: singles.filter((point) => !mayBeColour(point)).map(singleOf),
    // In code, a width and height may be anything's, so they do not become the map's.
    stated: {
      yUp,
      frame: { width, height },
      ...(tileSize >= SMALLEST_TILE && { tileSize }),
      ...(isPlain && { lives, gold }),
      ...shared,
    },
  };
}

/** The named points of one class or table, such as its `start` and `goal`, are no path of their own. */
function holdsEnds(list: CodeList, sharesFactor: boolean): boolean {
  const isSingle = ({ name, amounts }: CodePoint): boolean =>
    Boolean(name) && amounts.length === 2 && (sharesFactor || amounts.every(({ factor }) => !factor));
  return !isPath(list) && list.points.every(isSingle) && list.points.some(({ name = '' }) => endNamed(name));
}

/** Code that draws a sprite multiplies points by its variables. That must not keep a path beside it from being read. */
function withoutDrawings(lists: CodeList[], hasGrid: boolean): CodeList[] {
  const others = lists.filter(
    (list) => isPath(list) || sharedFactor(list.points) || unlessRefused(() => rawList(list, false)),
  );
  return others.length > 0 || hasGrid ? others : lists;
}

/** A factor that is a name cannot be multiplied out, so for such a one it is enough that the paths share it. */
function factorOfLists(lists: CodeList[]): Stated | undefined {
  const among = (some: CodeList[]): Stated | undefined =>
    sharedFactor(some.flatMap(({ points }) => withControls(points)));
  const ofPaths = among(lists.filter(isPath));
  return among(lists) ?? (ofPaths?.tileSize === undefined ? ofPaths : undefined);
}

function mayBeColour({ amounts }: CodePoint): boolean {
  const areChannels = amounts.length === 3 && amounts.every(({ value }) => Number.isInteger(value) && value >= 0);
  return areChannels && amounts.some(({ value }) => value >= BRIGHT_CHANNEL);
}

function isPlainPair({ amounts, namesAxes, bend, handles }: CodePoint): boolean {
  return amounts.length < 3 && !namesAxes && !bend && !handles;
}

function singleOf({ name = '', offset, amounts: [x, y] }: CodePoint): Single {
  return { name, offset, x: x!.value, y: y!.value };
}

function rawList({ points, title, ...list }: CodeList, withoutFactor: boolean): RawList {
  const lossy = points.filter((point) => point.loss || !isRead(point));
  return {
    ...list,
    name: title ?? list.name,
    origin: 'points in code',
    offset: points[0]!.offset,
    meaning: meaningOf(list.name),
    points: rawPoints(points.filter(isRead), withoutFactor),
    arePlainPairs: points.every(isPlainPair),
    losses: lossy.map(({ offset, loss }) => ({ offset, text: loss ?? UNREAD })),
  };
}
