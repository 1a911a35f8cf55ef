import { useEffect, useRef, type ReactElement } from 'react';
import type { Choices } from '../../formats/import/choices.ts';
import type { FoundTile } from '../../formats/import/survey.ts';
import { DEFAULT_TILE_COLOR } from '../../level/looks.ts';
import { SelectField, SwitchField } from '../fields/choices.tsx';
import type { Findings } from '../../workers/importing.ts';
import { Button } from '../primitives/Button.tsx';
import { Note } from '../primitives/Section.tsx';

const MOST_SWATCHES = 120;
const SWATCH_PIXELS = 48;
const LONGEST_SYMBOL = 3;

/** Decoded images by the paths that the map has for them. */
export type Images = ReadonlyMap<string, ImageBitmap>;

function TileSwatch({ tile: { name, picture, color }, images }: { tile: FoundTile; images: Images }): ReactElement {
  const canvas = useRef<HTMLCanvasElement>(null);
  const image = picture && images.get(picture.image);
  useEffect(() => {
    if (!image) return;
    const ctx = canvas.current!.getContext('2d')!;
    ctx.reset();
    ctx.imageSmoothingEnabled = false;
    const { x, y, width = image.width, height = image.height } = picture;
    ctx.drawImage(image, x, y, width, height, 0, 0, SWATCH_PIXELS, SWATCH_PIXELS);
  }, [image, picture]);
  if (image) return <canvas ref={canvas} width={SWATCH_PIXELS} height={SWATCH_PIXELS} />;
  // A grid's cells have no colour, and are told apart by their symbols.
  const symbol = !color && name.length <= LONGEST_SYMBOL && name;
  return symbol ? (
    <span className="tile-color tile-symbol">{symbol}</span>
  ) : (
    <span className="tile-color" style={{ background: color ?? DEFAULT_TILE_COLOR }} />
  );
}

/** Marks a tile as road or not. With no path of the file's own, marking road also asks for it to be traced. */
export function toggleRoad({ road, paths, trace }: Choices, value: number): Partial<Choices> {
  return {
    road: road.includes(value) ? road.filter((other) => other !== value) : [...road, value],
    trace: trace || paths.length === 0,
  };
}

interface RoadProps {
  findings: Findings;
  choices: Choices;
  images: Images;
  onChange: (patch: Partial<Choices>) => void;
}

export function RoadChoices({ findings, choices, images, onChange }: RoadProps): ReactElement {
  const tiles = findings.layers[choices.layer]?.tiles ?? [];
  const layers = [
    ...findings.layers.map(({ name }, value) => ({ value, label: name })),
    { value: -1, label: 'No tiles' },
  ];
  const chooseLayer = (layer: number): void =>
    onChange({
      layer,
      road: findings.layers[layer]?.tiles.filter((tile) => tile.likelyRoad).map(({ value }) => value) ?? [],
    });
  return (
    <>
      <SelectField label="Layer" value={choices.layer} options={layers} onChange={chooseLayer} />
      {tiles.length > 0 && (
        <>
          <Note>Click the tiles that are road, here or on the preview.</Note>
          <div className="tile-choices" role="group" aria-label="Road tiles">
            {tiles.slice(0, MOST_SWATCHES).map((tile) => (
              <Button
                key={tile.value}
                look="quiet"
                label={tile.name}
                tip={tile.name}
                aria-pressed={choices.road.includes(tile.value)}
                onClick={() => onChange(toggleRoad(choices, tile.value))}
              >
                <TileSwatch tile={tile} images={images} />
              </Button>
            ))}
          </div>
          <div className="button-row">
            <Button
              label="The whole layer is road"
              onClick={() =>
                onChange({ road: tiles.map(({ value }) => value), trace: choices.trace || choices.paths.length === 0 })
              }
            />
            <Button label="None" disabled={choices.road.length === 0} onClick={() => onChange({ road: [] })} />
          </div>
          {choices.road.length > 0 && (
            <SwitchField
              label="Trace it"
              help="Turns the road into paths."
              value={choices.trace}
              onChange={(trace) => onChange({ trace })}
            />
          )}
        </>
      )}
    </>
  );
}
