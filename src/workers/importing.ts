import { cannotDraw, composeArt, type ComposedArt } from '../formats/art/composeArt.ts';
import { ART_LEAVES_OUT } from '../formats/art/stamp.ts';
import { defaultChoices, type Choices } from '../formats/import/choices.ts';
import { pathsLeftOut, withLeftOut } from '../formats/import/leftOut.ts';
import { levelFrom, type Made } from '../formats/import/levelFrom.ts';
import { otherMarkers, surveyMessages } from '../formats/import/markersFrom.ts';
import { mayBeFractions, placingOf, takesMapSize, takesYUp } from '../formats/import/placing.ts';
import { isMap, type FoundLayer, type FoundPath, type Survey } from '../formats/import/survey.ts';
import { roadUnderPaths } from '../formats/import/roadUnderPaths.ts';
import { surveyFile } from '../formats/import/surveyFile.ts';
import { warning, type Message } from '../formats/message.ts';
import { bytesOf } from '../formats/size.ts';
import type { GridSize } from '../level/cells.ts';
import { withGruntId } from '../level/create.ts';
import type { Level } from '../level/schema.ts';
import { browserCodec } from './imageCodec.ts';
import { LastResult } from './LastResult.ts';
import { companionsIn } from './mapFiles.ts';

export interface ImportSource {
  /** Changes whenever any of the rest does. */
  key: string;
  file: File;
  companions: readonly File[];
  part: number | undefined;
}

/** A survey without its bulk, which stays in the worker. */
export interface Findings extends Pick<Survey, 'format' | 'label' | 'parts' | 'units'> {
  /** Choices go by index, so they hold only for findings of the same shape. */
  shape: string;
  paths: (Pick<FoundPath, 'name' | 'origin' | 'closed' | 'insteadOf'> & { points: number })[];
  layers: Pick<FoundLayer, 'name' | 'tiles'>[];
  /** The markers that may come in besides the chosen paths: each kind with its number. */
  markerKinds: [string, number][];
  /** Only where points are taken whose units are open. `size` is in cells, and left out where tiles settle it. */
  placing: { takesYUp: boolean; mayBeFractions: boolean; size: GridSize | undefined } | undefined;
  hasArt: boolean;
  /** The tilesets, templates and images that did not come along. */
  missing: string[];
}

export interface ImportPreview {
  level: Level | undefined;
  messages: Message[];
  /** Left out when the file cannot be read at all. `cells` are those of the chosen layer. */
  found?: { findings: Findings; choices: Choices; cells: Uint32Array | undefined; lists: Made['lists'] };
}

type Surveyed = ReturnType<typeof surveyFile> & { art: ComposedArt | undefined };

const lastSurvey = new LastResult<Surveyed>();

async function survey({ file, companions: others, part }: ImportSource): Promise<Surveyed> {
  const bytes = await bytesOf(file);
  const companions = await companionsIn(others, file, bytes);
  const result = surveyFile(bytes, { fileName: file.name, part, companions });
  return { ...result, art: result.survey && (await composeArt(result.survey, companions, browserCodec)) };
}

function placingChoices(found: Survey, choices: Choices, level: Level | undefined): Findings['placing'] {
  const taken = choices.paths.flatMap(({ index }) => found.paths[index] ?? []);
  if (found.units === 'fixed' || (taken.length === 0 && !found.scene)) return undefined;
  const size = takesMapSize(found) ? (placingOf(found, choices).size ?? level?.grid) : undefined;
  return { takesYUp: takesYUp(found), mayBeFractions: takesYUp(found) && mayBeFractions(taken), size };
}

/** A layer's tiles in the colours that the level gave them, so that a swatch looks like its cells in the preview. */
function asPainted({ tiles, cells }: FoundLayer, level: Level | undefined): FoundLayer['tiles'] {
  if (!level?.tiles) return tiles;
  const symbols = level.tiles.rows.flatMap((row) => Array.from(row));
  const colorOfSymbol = new Map(level.tiles.types.map(({ symbol, color }) => [symbol, color]));
  const colors = new Map<number, string | undefined>();
  cells.forEach((value, at) => colors.set(value, colorOfSymbol.get(symbols[at]!)));
  return tiles.map((tile) => (tile.colorIsMadeUp ? { ...tile, color: colors.get(tile.value) ?? tile.color! } : tile));
}

/** The dialog shows its guesses, so it dares more than the command line does. */
function firstChoices(found: Survey): Choices {
  const choices = { ...defaultChoices(found), markers: true };
  const layer = found.layers[choices.layer];
  if (!layer || choices.road.length > 0) return choices;
  const { level } = levelFrom(found, choices);
  return level ? { ...choices, road: roadUnderPaths(level, layer) } : choices;
}

/** The level that a file gives with these choices, or else with the default ones. */
export async function previewImport(
  source: ImportSource,
  chosen?: { shape: string; choices: Choices },
): Promise<ImportPreview> {
  const { survey: found, art, messages } = await lastSurvey.of(source.key, () => survey(source));
  const background = art?.background;
  if (!found) return { level: undefined, messages };
  const { format, label, parts, units, paths, layers } = found;
  const shape = `${parts?.chosen} ${paths.length} ${layers.length}`;
  const choices = chosen?.shape === shape ? chosen.choices : firstChoices(found);
  const made = levelFrom(found, { ...choices, keepGround: !background });
  const level =
    made.level && withLeftOut(made.lists ? made.level : withGruntId(made.level), pathsLeftOut(found, choices));
  const kinds = new Map<string, number>();
  for (const { kind } of otherMarkers(found, choices)) kinds.set(kind, (kinds.get(kind) ?? 0) + 1);
  const findings: Findings = {
    format,
    label,
    parts,
    units,
    shape,
    paths: paths.map(({ name, origin, closed, insteadOf, points }) => ({
      name,
      origin,
      closed,
      insteadOf,
      points: points.length,
    })),
    layers: layers.map((layer, at) => ({
      name: layer.name,
      tiles: at === choices.layer ? asPainted(layer, level) : layer.tiles,
    })),
    markerKinds: [...kinds],
    placing: placingChoices(found, choices, level),
    hasArt: background !== undefined,
    missing: isMap(found) ? [...(found.missingFiles ?? []), ...(art?.missing ?? [])] : [],
  };
  const isArtMissing = !background && findings.missing.length > 0;
  return {
    level: level && background ? { ...level, background } : level,
    messages: [
      ...made.messages,
      ...surveyMessages(found, choices).filter(({ text }) => !(isArtMissing && text.startsWith(ART_LEAVES_OUT))),
      ...(art?.undrawable.length ? [warning(cannotDraw(art.undrawable))] : []),
    ],
    found: { findings, choices, cells: layers[choices.layer]?.cells, lists: made.lists },
  };
}
