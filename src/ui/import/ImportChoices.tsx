import { ImagePlus } from 'lucide';
import { useMemo, useState } from 'react';
import type { ReactElement, ReactNode } from 'react';
import { defaultChoices, levelFrom } from '../../formats/import/index.ts';
import type { Choices, Survey } from '../../formats/import/survey.ts';
import type { Point } from '../../level/geometry.ts';
import { counted } from '../../level/wording.ts';
import { MessageList } from '../dialogs/MessageList.tsx';
import { RadioField } from '../fields/choices.tsx';
import { NumberField } from '../fields/NumberField.tsx';
import { Button } from '../primitives/Button.tsx';
import { LevelPicture } from '../primitives/LevelPicture.tsx';
import { Modal } from '../primitives/Modal.tsx';
import { Note, Section } from '../primitives/Section.tsx';
import { useSession } from '../session/context.ts';
import { openLevel } from '../session/opening.ts';
import { composeArt, imageFor } from './art.ts';
import type { Images } from './art.ts';
import { PathChoices } from './PathChoices.tsx';
import { RoadChoices, toggleRoad } from './RoadChoices.tsx';
import { listing } from '../../formats/import/listing.ts';

const PREVIEW = { width: 1040, height: 760 };
const UNITS = [
  { value: 'cells', label: 'Cells' },
  { value: 'pixels', label: 'Pixels' },
] as const;
const ORIGINS = [
  { value: 'centre', label: 'Centres' },
  { value: 'top-left', label: 'Top-left' },
] as const;

interface Props {
  fileName: string;
  survey: Survey;
  images: Images;
  /** The choice of level, in a file that holds several. */
  children: ReactNode;
}

export function ImportChoices({ fileName, survey, images, children }: Props): ReactElement {
  const session = useSession();
  const [choices, setChoices] = useState(() => defaultChoices(survey));
  const change = (patch: Partial<Choices>): void =>
    setChoices({
      ...choices,
      ...patch,
      given: {
        units: choices.given?.units || 'units' in patch,
        tileSize: choices.given?.tileSize || 'tileSize' in patch,
      },
    });
  const background = useMemo(() => composeArt(survey, images), [survey, images]);
  const made = useMemo(() => {
    const { level, messages } = levelFrom(survey, { ...choices, keepGround: background === undefined });
    return { messages, level: level && background ? { ...level, background } : level };
  }, [survey, choices, background]);
  const { level } = made;
  const layer = survey.layers[choices.layer];
  const missing = survey.art?.images.filter((name) => !imageFor(images, name)) ?? [];

  const pickCell = ({ x, y }: Point): void => {
    const value = layer?.cells[y * survey.grid!.width + x];
    if (value) change(toggleRoad(choices, value));
  };
  const finish = (): void =>
    openLevel(session, level!, undefined, () =>
      session.editor.notify(`Imported ${counted(level!.paths.length, 'path')}. ${fileName} itself is never changed.`),
    );

  return (
    <Modal
      title={`Import ${fileName}`}
      description={survey.label}
      size="large"
      footer={
        <>
          <span className="muted spacer">
            {level && `${level.grid.width} × ${level.grid.height} cells · ${counted(level.paths.length, 'path')}`}
          </span>
          <Button label="Cancel" look="quiet" onClick={() => session.editor.showDialog(null)} />
          <Button label="Import" look="primary" disabled={!level} onClick={finish} />
        </>
      }
    >
      <div className="import">
        <div className="import-preview">
          {level ? (
            <LevelPicture
              level={level}
              marked
              cellPixels={Math.min(PREVIEW.width / level.grid.width, PREVIEW.height / level.grid.height)}
              onCell={layer && survey.grid && pickCell}
            />
          ) : (
            <div className="level-picture" />
          )}
          <MessageList messages={[...made.messages, ...survey.messages]} />
        </div>
        <div className="import-choices">
          {children}
          <Section title="Paths">
            {survey.paths.length === 0 && (
              <Note>
                The file has no paths of its own.{survey.layers.length > 0 && ' Mark its road below to trace one.'}
              </Note>
            )}
            {survey.paths.length > 0 && (
              <PathChoices survey={survey} taken={choices.paths} onChange={(paths) => change({ paths })} />
            )}
          </Section>
          {survey.units !== 'fixed' && (
            <Section title="Units">
              <RadioField
                label="Points are in"
                value={choices.units}
                options={UNITS}
                onChange={(units) => change({ units })}
              />
              <NumberField
                label="Tile size"
                unit="px"
                positive
                eager
                value={choices.tileSize}
                onChange={(tileSize) => change({ tileSize })}
              />
              {choices.units === 'pixels' && (
                <RadioField
                  label="They mark"
                  help="The middle of a sprite, or its top-left corner."
                  value={choices.origin}
                  options={ORIGINS}
                  onChange={(origin) => change({ origin })}
                />
              )}
            </Section>
          )}
          {(missing.length > 0 || (survey.format === 'tiled' && !background && survey.layers.length > 0)) && (
            <Section title="Art">
              <Note>
                To see the map’s own art, add or drop {listing(missing) || 'its tileset files and their images'}.
              </Note>
              <Button
                icon={ImagePlus}
                label="Add tileset files…"
                onClick={() => session.editor.host.openFromPicker()}
              />
            </Section>
          )}
          {survey.layers.length > 0 && (
            <Section title="Road">
              <RoadChoices survey={survey} choices={choices} images={images} onChange={change} />
            </Section>
          )}
        </div>
      </div>
    </Modal>
  );
}
