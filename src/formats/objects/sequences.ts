import { distance } from '../../level/geometry.ts';
import { groupBy } from '../collections.ts';
import { ifAny } from '../import/survey.ts';
import { saysSide } from '../import/vocabulary.ts';
import { findNumbered, type Numbered } from './order.ts';
import { isScattered } from './scatter.ts';
import { areScenery, isCounted, isNamedWaypoint, naturalOrder, roleOf, stemOf, type Stop, type Way } from './stop.ts';

type Series<S extends Stop> = Omit<Numbered<S>, 'key'> & { key?: string };

/** Keeps the search for a spawn or goal short in a map with thousands of them. */
const MOST_PARTNERS = 64;
const UNNAMED = 'no name in the map says that these objects are waypoints';
const UNORDERED = 'no number or reference gives the objects an order, so they are taken as the file lists them';

/** Paths through stops that a property or their names number, or else that are alike. */
export function findSequences<S extends Stop>(stops: S[]): Way<S>[] {
  const withRole = (some: S[], role: ReturnType<typeof roleOf>): S[] =>
    some.filter((stop) => stop.purpose !== 'scenery' && roleOf(stop) === role);
  const [allStarts, allGoals] = [withRole(stops, 'start'), withRole(stops, 'goal')];

  return groupBy(stops, ({ layer }) => layer).flatMap((onLayer): Way<S>[] => {
    const { layer } = onLayer[0]!;
    const [starts, goals] = [withRole(onLayer, 'start'), withRole(onLayer, 'goal')];
    const all = seriesOn(onLayer, withRole(onLayer, 'step'), starts.length > 0 && goals.length > 0);
    if (all.length === 0 && starts[0] && goals[0]) {
      return starts.map((start) => ({
        ...through([start, ...partner(goals, start)]),
        name: start.name || layer.name,
        evidence: 'weak',
        doubt: 'the map has only a start and an end, which are joined by a straight line',
      }));
    }
    return all.flatMap((series) => {
      const steps = series.stops;
      const isNamed = namesPath(steps) || steps[0]!.setting === 'path';
      // A spawn or goal often has a layer of its own.
      const end = (step: S, own: S[], anywhere: S[]): S[] =>
        roleOf(step) === 'step' ? partner(own.length > 0 || !isNamed ? own : anywhere, step) : [];
      const sequence = [...end(steps[0]!, starts, allStarts), ...steps, ...end(steps.at(-1)!, goals, allGoals)];
      const name = (all.length > 1 && series.label) || layer.name;
      return sequence.length > 1
        ? [{ ...through(sequence), name, orderedBy: series.key, ...judged(series, sequence, isNamed) }]
        : [];
    });
  });
}

function through<S extends Stop>(stops: S[]): Pick<Way<S>, 'stops' | 'points' | 'closed'> {
  return { stops, points: stops.map(({ middle, properties }) => ({ ...middle, ...ifAny(properties) })), closed: false };
}

function judged(
  { stops, key, doubt }: Series<Stop>,
  sequence: Stop[],
  isNamed: boolean,
): Pick<Way<Stop>, 'evidence' | 'doubt'> {
  const isOrdered = key !== undefined || stops.length === 1 || stops.every(isCounted);
  if (isNamed) return { evidence: 'named', doubt: isOrdered ? doubt : UNORDERED };
  // An object that is called a barrel is a barrel, whatever line the barrels stand in.
  const areThings = !stops.some((stop) => saysSide(`${stemOf(stop)} ${stop.kind}`));
  const arePoints = stops.every(({ shape }) => shape === 'point');
  const hasEnds = roleOf(sequence[0]!) === 'start' && roleOf(sequence.at(-1)!) === 'goal';
  const isOrderKey = /order|seq|step/i.test(key ?? '');
  if (hasEnds && (isOrderKey || !areThings))
    return { evidence: 'shaped', doubt: doubt ?? (isOrdered ? undefined : UNORDERED) };
  const isMeant = arePoints && (isOrderKey || (isOrdered && !areThings));
  const areLandmarks = arePoints && stops.every(({ kind }) => kind === '');
  const isUnlike = sequence.length < 3 || (areThings && !areLandmarks && !isOrderKey) || isScattered(sequence);
  return { evidence: isMeant || !isUnlike ? 'weak' : 'against', doubt: doubt ?? UNNAMED };
}

function namesPath(series: Stop[]): boolean {
  return series.some(isNamedWaypoint);
}

/** An order property settles a layer, unless it numbers something else and the waypoints go by their names. */
function seriesOn<S extends Stop>(onLayer: S[], steps: S[], hasEnds: boolean): Series<S>[] {
  const numbered = findNumbered(onLayer).filter(({ stops }) => !areScenery(stops));
  if (numbered.some(({ stops }) => namesPath(stops)) || (numbered.length > 0 && !namesPath(steps))) return numbered;
  return bestSeries(steps, hasEnds).map((stops) => ({ stops, label: stemOf(stops[0]!) }));
}

/** Sorts a layer's stops into series of like ones, and keeps those most like a path, each in walking order. */
function bestSeries<S extends Stop>(steps: S[], hasEnds: boolean): S[][] {
  const stems = groupBy(steps, (step) => (isCounted(step) ? stemOf(step).toLowerCase() : undefined));
  const isSeries = (group: S[]): boolean => group.length > 1 && isCounted(group[0]!);
  const others = new Set(stems.filter((group) => !isSeries(group)).flat());
  const alike = groupBy(
    steps.filter((step) => others.has(step)),
    (step) => JSON.stringify([step.kind, step.name === '', isNamedWaypoint(step) || step.shape]),
  );
  const candidates = [...stems.filter(isSeries), ...alike].filter(
    (series) =>
      namesPath(series) ||
      (series[0]!.setting !== 'scenery' && (series.length > 1 || (hasEnds && series[0]!.shape === 'point'))),
  );
  const likeness = (series: S[]): number =>
    8 * Number(namesPath(series)) +
    4 * Number(series.length > 1) +
    (namesPath(series) ? 0 : 2 * Number(series[0]!.shape === 'point') + Number(isCounted(series[0]!)));
  const best = candidates.reduce((most, series) => Math.max(most, likeness(series)), 0);
  return candidates
    .filter((series) => likeness(series) === best)
    .map((series) =>
      series.every(isCounted) ? series.toSorted((a, b) => naturalOrder(spelling(a), spelling(b))) : series,
    );
}

/** "wp 2" and "WP_10" are one series, however each is spelled. */
function spelling({ name }: Stop): string {
  return name.toLowerCase().replace(/[\s_#-]+(?=\d)/g, (gap, at: number) => (/\d/.test(name[at - 1] ?? '') ? gap : ''));
}

/** Of several spawns or goals, the one that shares most of the neighbour's name, and then the nearest. */
function partner<S extends Stop>(candidates: S[], neighbour: S): S[] {
  const parts = (name: string): string[] => name.toLowerCase().match(/\p{L}+|\d+/gu) ?? [];
  const wanted = new Set(parts(roleOf(neighbour) === 'step' ? stemOf(neighbour) : neighbour.name));
  const shared = ({ name }: S): number => parts(name).filter((part) => wanted.has(part)).length;
  const away = ({ middle }: S): number => distance(middle, neighbour.middle);
  return candidates
    .slice(0, MOST_PARTNERS)
    .toSorted((a, b) => shared(b) - shared(a) || away(a) - away(b))
    .slice(0, 1);
}
