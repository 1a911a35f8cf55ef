import type { TileType } from '../../level/schema.ts';
import type { FoundTile, Survey } from '../import/survey.ts';
import { EMPTY, GROUND_NAME, isOtherType } from '../import/tilesFrom.ts';
import { bestPairs } from './pairing.ts';

/** For each value of the layer, how many of its cells had each tile type, or none. */
export type Overlap = Map<number, Map<TileType | undefined, number>>;

export function isRoadType({ walkable, buildable }: TileType): boolean {
  return walkable && !buildable;
}

export function commonestUnder(overlap: Overlap, value: number): TileType | undefined {
  return [...(overlap.get(value) ?? [])].toSorted((a, b) => b[1] - a[1])[0]?.[0];
}

/** Whether a type has a name that the map gives to one of its tiles, such as `water` or `terrain 7`. */
export function isNamedByMap({ name }: TileType, { tileNames }: Survey): boolean {
  return Boolean(tileNames?.has(name) || (/ \d+$/.test(name) && tileNames?.has(name.replace(/ \d+$/, ''))));
}

/** For each of the level's tile types that stands for a value of the layer, that value. */
export function matchTiles(
  types: TileType[],
  tiles: FoundTile[],
  overlap: Overlap,
  survey: Survey,
  seemsRoad: (tile: FoundTile) => boolean,
): Map<TileType, number> {
  const all: FoundTile[] = [...tiles, ...(overlap.has(EMPTY) ? [{ value: EMPTY, name: GROUND_NAME }] : [])];
  const shared = (type: TileType, value: number): number => overlap.get(value)?.get(type) ?? 0;
  const pairs = new Map<TileType, number>();
  const pairWhere = (test: (type: TileType, tile: FoundTile) => boolean): void => {
    const candidates = types
      .filter((type) => !pairs.has(type) && !isOtherType(type))
      .flatMap((old) =>
        all.filter((tile) => test(old, tile)).map(({ value }) => ({ old, found: value, score: shared(old, value) })),
      );
    bestPairs(candidates, pairs);
  };
  const bare = new Set(all.filter(({ value }) => !commonestUnder(overlap, value)));
  const isRenamed = (type: TileType): boolean => Boolean(survey.missingFiles?.length) || !isNamedByMap(type, survey);

  pairWhere(({ symbol, name }, { value }) => {
    const exported = survey.tileTypes?.get(value);
    return exported?.symbol === symbol && exported.name === name;
  });
  pairWhere((type, { name, value }) => type.name === name && (value !== EMPTY || shared(type, EMPTY) > 0));
  pairWhere(({ symbol }, { value }) => survey.tileTypes?.get(value)?.symbol === symbol);
  if (survey.tileTypes) return pairs;
  pairWhere((type, tile) => isRenamed(type) && shared(type, tile.value) > 0 && (!bare.has(tile) || seemsRoad(tile)));
  pairWhere((type, tile) => isRenamed(type) && isRoadType(type) && seemsRoad(tile));
  return pairs;
}
