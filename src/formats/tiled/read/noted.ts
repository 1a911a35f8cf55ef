import * as z from 'zod';
import type { PropertyValue, TileType } from '../../../level/schema.ts';
import { ifAny, type FoundPath, type FoundPoint } from '../../import/survey.ts';
import { quote } from '../../message.ts';
import { NOTE, noteIn, withoutReserved } from '../../notes.ts';
import type { Report } from '../../read/report.ts';
import { COLOR_PROPERTY, fromTiledColor } from '../conventions.ts';
import type { MapObject } from './objects.ts';
import type { PlacedTileset, Tile } from './tilesets.ts';

// What Marchline's own export noted on its objects and tiles. Any of it may have been edited since.

export function isNoted({ properties }: MapObject): boolean {
  return NOTE.id in properties;
}

/** A line's points, without those that it shares with the path that it forks from or merges into. */
export function ownPoints({ points, properties }: MapObject): FoundPoint[] {
  return points.slice(NOTE.from in properties ? 1 : 0, NOTE.to in properties ? -1 : undefined);
}

const handle = z.object({ x: z.number(), y: z.number() }).optional();
const HANDLES = z.record(z.string(), z.object({ in: handle, out: handle }));

/** Gives a line's points their ids and handles, unless points were added or removed and so nothing tells which is which. */
export function nameWaypoints(line: MapObject, report: Report): void {
  const written = line.properties[NOTE.waypoints];
  if (written === undefined) return;
  const [ids, points] = [noteIn(written, z.array(z.string())), ownPoints(line)];
  const handles = new Map(Object.entries(noteIn(line.properties[NOTE.handles], HANDLES) ?? {}));
  const fits = ids?.length === points.length;
  if (fits) points.forEach((point, index) => Object.assign(point, { id: ids[index] }, handles.get(ids[index]!)));
  else
    report.warn(
      line.offset,
      () => `The points of ${quote(line.name)} no longer match its list of ids, so they get new ones.`,
    );
  if (NOTE.handles in line.properties && !(fits && handles.size > 0))
    report.warn(
      line.offset,
      () => `The curve handles of ${quote(line.name)} fit none of its points, so it is straight.`,
    );
}

export function notedPath({
  properties,
  writtenName,
  visible,
}: MapObject): Pick<FoundPath, 'original' | 'color' | 'properties'> {
  const id = String(properties[NOTE.id]);
  const colorKey = NOTE.color in properties ? NOTE.color : COLOR_PROPERTY;
  const color = colorIn(properties[colorKey]);
  const own = withoutReserved(properties);
  if (color) delete own[colorKey];
  const radius = properties[NOTE.cornerRadius];
  const original = {
    id,
    name: writtenName === id ? String(properties[NOTE.name] ?? id) : writtenName,
    smooth: properties[NOTE.smooth] === true,
    ...(typeof radius === 'number' && radius > 0 && { cornerRadius: radius }),
    ...(!visible && { hidden: true }),
    ...(properties[NOTE.locked] === true && { locked: true }),
  };
  return { original, ...(color && { color }), ...ifAny(own) };
}

/** The level's tile types by their numbers in the map, or none where two share a symbol. */
export function notedTileTypes(tilesets: PlacedTileset[]): Map<number, TileType> | undefined {
  const types = new Map<number, TileType>();
  const symbols = new Set<string>();
  for (const { described, firstGid } of tilesets) {
    for (const [id, tile] of described) {
      const type = tileTypeOf(tile);
      if (!type) continue;
      if (symbols.has(type.symbol)) return undefined;
      symbols.add(type.symbol);
      types.set(firstGid + id, type);
    }
  }
  return types.size > 0 ? types : undefined;
}

function tileTypeOf({ type: name, properties }: Tile): TileType | undefined {
  const { [NOTE.symbol]: symbol, walkable, buildable } = properties;
  if (typeof symbol !== 'string' || !/^.$/su.test(symbol)) return undefined;
  const color = colorIn(properties[COLOR_PROPERTY]);
  return { symbol, name, ...(color && { color }), walkable: walkable !== false, buildable: buildable !== false };
}

/** A colour's name, such as `red`, is written as text. */
function colorIn(value: PropertyValue | undefined): string | undefined {
  return fromTiledColor(value) ?? (typeof value === 'string' && /^[a-z]+$/i.test(value) ? value : undefined);
}
