import { distance } from '../../../level/geometry.ts';
import { groupBy } from './groupBy.ts';
import type { MapObject } from './objects.ts';
import { isScenery, saysEnd, saysPath, saysStart, saysStep } from '../../import/vocabulary.ts';

/** Separate objects that make one path. */
export interface Run {
  name: string;
  objects: MapObject[];
  /** Whether a name says that this is a path. */
  clear: boolean;
}

/** Keeps the search for a spawn or goal short in a map with thousands of them. */
const MOST_PARTNERS = 64;
const naturalOrder = new Intl.Collator('en', { numeric: true }).compare;
/** The last number, as in "wp12" or "wp12b", or a lone last letter, as in "Point C". */
const COUNTER = /(?<!\d)\d+[a-z]?(?=\D*$)|(?<=^|[ _-])[a-z]$/i;

export function findRuns(objects: MapObject[]): Run[] {
  const markers = objects.filter(
    (object) => !['polyline', 'polygon', 'text'].includes(object.shape) && !isScenery(labelOf(object)),
  );
  const ends = markers.filter((marker) => roleOf(marker) !== 'step');
  const [allStarts, allGoals] = [withRole(ends, 'start'), withRole(ends, 'goal')];

  return groupBy(markers, ({ layer }) => layer).flatMap((onLayer) => {
    const { layer } = onLayer[0]!;
    const [starts, goals] = [withRole(onLayer, 'start'), withRole(onLayer, 'goal')];
    const series = bestSeries(withRole(onLayer, 'step'), starts.length > 0 && goals.length > 0);
    if (series.length === 0 && starts[0] && goals[0]) {
      return starts.map((start) => ({
        name: start.name || layer.name,
        objects: [start, ...partner(goals, start)],
        clear: false,
      }));
    }
    return series.flatMap((steps) => {
      const clear = namesPath(steps) || saysPath(layer.name);
      // A spawn or goal often has a layer of its own.
      const first = partner(starts.length > 0 || !clear ? starts : allStarts, steps[0]!);
      const last = partner(goals.length > 0 || !clear ? goals : allGoals, steps.at(-1)!);
      const run = [...first, ...steps, ...last];
      const name = (series.length > 1 && stemOf(steps[0]!)) || layer.name;
      return run.length > 1 ? [{ name, objects: run, clear: clear || first.length + last.length === 2 }] : [];
    });
  });
}

function labelOf({ name, type }: MapObject): string {
  return `${name} ${type}`;
}

function roleOf({ name, type }: MapObject): 'start' | 'goal' | 'step' {
  for (const label of [name, type]) {
    if (saysStart(label)) return 'start';
    if (saysEnd(label)) return 'goal';
  }
  return 'step';
}

function withRole(objects: MapObject[], role: ReturnType<typeof roleOf>): MapObject[] {
  return objects.filter((object) => roleOf(object) === role);
}

function isCounted({ name }: MapObject): boolean {
  return COUNTER.test(name.slice(-100));
}

function stemOf({ name }: MapObject): string {
  return name
    .slice(-100)
    .replace(COUNTER, '')
    .replace(/^[\s_.#-]+|[\s_.#-]+$/g, '');
}

function namesPath(series: MapObject[]): boolean {
  return series.some((step) => saysPath(labelOf(step)) || saysStep(labelOf(step)) || /^\d+$/.test(step.name));
}

/** Sorts a layer's objects into series of like ones, and keeps those most like a path, each in walking order. */
function bestSeries(steps: MapObject[], hasEnds: boolean): MapObject[][] {
  const stems = groupBy(steps, (step) => (isCounted(step) ? stemOf(step).toLowerCase() : undefined));
  const isSeries = (group: MapObject[]): boolean => group.length > 1 && isCounted(group[0]!);
  const others = new Set(stems.filter((group) => !isSeries(group)).flat());
  const alike = groupBy(
    steps.filter((step) => others.has(step)),
    (step) => JSON.stringify([step.type, step.name === '', namesPath([step]) || step.shape]),
  );
  const candidates = [...stems.filter(isSeries), ...alike].filter(
    (series) =>
      namesPath(series) ||
      (!isScenery(series[0]!.layer.name) && (series.length > 1 || (hasEnds && series[0]!.shape === 'point'))),
  );
  const likeness = (series: MapObject[]): number =>
    8 * Number(namesPath(series)) +
    4 * Number(series.length > 1) +
    (namesPath(series) ? 0 : 2 * Number(series[0]!.shape === 'point') + Number(isCounted(series[0]!)));
  const best = candidates.reduce((most, series) => Math.max(most, likeness(series)), 0);
  return candidates
    .filter((series) => likeness(series) === best)
    .map((series) => series.toSorted((a, b) => naturalOrder(spelling(a), spelling(b))));
}

/** "wp 2" and "WP_10" are one series, however each is spelled. */
function spelling({ name }: MapObject): string {
  return name.toLowerCase().replace(/[\s_#-]+(?=\d)/g, (gap, at: number) => (/\d/.test(name[at - 1] ?? '') ? gap : ''));
}

/** Of several spawns or goals, the one that shares most of the neighbour's name, and then the nearest. */
function partner(candidates: MapObject[], neighbour: MapObject): MapObject[] {
  const parts = (name: string): string[] => name.toLowerCase().match(/\p{L}+|\d+/gu) ?? [];
  const wanted = new Set(parts(roleOf(neighbour) === 'step' ? stemOf(neighbour) : neighbour.name));
  const shared = ({ name }: MapObject): number => parts(name).filter((part) => wanted.has(part)).length;
  const away = ({ points }: MapObject): number => distance(points[0]!, neighbour.points[0]!);
  return candidates
    .slice(0, MOST_PARTNERS)
    .toSorted((a, b) => shared(b) - shared(a) || away(a) - away(b))
    .slice(0, 1);
}
