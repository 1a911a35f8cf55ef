import { quote } from '../message.ts';
import { addUnder, groupBy } from '../collections.ts';
import { isScenery, phraseOf } from '../import/vocabulary.ts';
import { isNamedWaypoint, kinOf, naturalOrder, roleOf, stemOf, titleOf, type Stop } from './stop.ts';

/** Stops that a property numbers. */
export interface Numbered<S extends Stop> {
  stops: S[];
  key: string;
  /** What tells it from the layer's other series. */
  label: string;
  doubt?: string | undefined;
}

const OF_WHAT = '((way ?point|wp|path|route|point|node|step|sort|check ?point) ?)?';
/** The surest first. */
const ORDER_NAMES = [
  'order|ordinal|sequence|seq|step',
  'index|idx|ind|i',
  'number|num|no|nr|n|position|pos|rank',
  'id|way ?point|wp',
].map((words) => new RegExp(`^${OF_WHAT}(${words})( ?(index|number|num|no|id))?$`));
const SERIES_NAME = /^(path|route|lane|road|track|way|group|line)( ?(id|name|index|idx|number|num|no))?$/;

/** Of a class's member, such as `waypoint.order`, the last part counts. */
const plainName = (key: string): string => phraseOf(key.slice(key.lastIndexOf('.') + 1));

function numberIn({ properties }: Stop, key: string): number | undefined {
  const value = properties[key];
  const number = typeof value === 'number' ? value : typeof value === 'string' && value.trim() ? Number(value) : NaN;
  return Number.isFinite(number) ? number : undefined;
}

function valuesByKey(stops: Stop[]): Map<string, unknown[]> {
  const values = new Map<string, unknown[]>();
  for (const { properties } of stops)
    for (const [key, value] of Object.entries(properties)) addUnder(values, key, value);
  return values;
}

/** The property that numbers these stops. One that names their path, as `pathIndex` may, repeats its values. */
export function orderKeyOf(stops: Stop[]): string | undefined {
  const keys = [...valuesByKey(stops)].filter(([key, values]) => {
    const { size } = new Set(values.map(Number).filter(Number.isFinite));
    return size > 1 && (size === values.length || !SERIES_NAME.test(plainName(key)));
  });
  return ORDER_NAMES.flatMap((pattern) => keys.find(([key]) => pattern.test(plainName(key)))?.[0] ?? [])[0];
}

/** The series that an order property makes of one layer's stops, each in walking order. */
export function findNumbered<S extends Stop>(onLayer: S[]): Numbered<S>[] {
  const possible = onLayer.filter(({ kind }) => !isScenery(kind));
  // Waves or chests beside the waypoints have numbers of their own.
  const hasWaypoints = possible.some((stop) => stop.kind !== '' && isNamedWaypoint({ ...stop, name: '' }));
  const stops = possible.filter((stop) => !hasWaypoints || isNamedWaypoint(stop) || roleOf(stop) !== 'step');
  const key = orderKeyOf(stops);
  if (key === undefined) return [];
  const orderOf = (stop: S): number => numberIn(stop, key)!;
  const numbered = stops.filter((stop) => numberIn(stop, key) !== undefined);
  const hasTie = (series: S[]): boolean => new Set(series.map(orderOf)).size < series.length;
  const withoutClash = (series: S[]): S[] =>
    hasTie(series) ? series.filter((stop) => roleOf(stop) === 'step') : series;

  const seriesKey = [...valuesByKey(numbered)].find(
    ([other, values]) => other !== key && SERIES_NAME.test(plainName(other)) && new Set(values).size < values.length,
  )?.[0];
  const stated = (stop: S): string => String(seriesKey === undefined ? '' : (stop.properties[seriesKey] ?? ''));
  const partings = [stated, (stop: S) => stop.kind, (stop: S) => stemOf(stop)];
  const partedBy = (labelOf: (stop: S) => string): S[][] =>
    groupBy(numbered, (stop) => `${stated(stop)} ${labelOf(stop).toLowerCase()}`).map(withoutClash);
  const labelOf =
    partings.find((parting) =>
      partedBy(parting).every(
        (series) => !hasTie(series) && (parting === stated || series.length !== 1 || roleOf(series[0]!) !== 'step'),
      ),
    ) ?? stated;
  const all = partedBy(labelOf).filter((series) => series.length > 1);

  const kin = new Set(all.flat().map(kinOf));
  const blank = stops.filter(
    (stop) => numberIn(stop, key) === undefined && roleOf(stop) === 'step' && kin.has(kinOf(stop)),
  );
  return all.map((series) => {
    const sorted = series.toSorted((a, b) => orderOf(a) - orderOf(b) || naturalOrder(a.name, b.name));
    const found = { stops: sorted, key, label: labelOf(series[0]!) };
    const tied = sorted.find((stop, i) => i > 0 && orderOf(stop) === orderOf(sorted[i - 1]!));
    if (tied) return { ...found, doubt: `several objects have the ${quote(key)} ${orderOf(tied)}` };
    if (!blank[0]) return found;
    // Tiled does not write a member that has its class's default.
    if (all.length === 1 && blank.length === 1 && orderOf(sorted[0]!) === 1)
      return {
        ...found,
        stops: [blank[0], ...sorted],
        doubt: `${titleOf(blank[0])} has no ${quote(key)}, and is put first`,
      };
    return { ...found, doubt: `objects with no ${quote(key)}, such as ${titleOf(blank[0])}, are left out` };
  });
}
