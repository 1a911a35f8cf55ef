import { ImagePlus } from 'lucide';
import { useEffect, useState, type ReactElement, type ReactNode } from 'react';
import { withStartingGold } from '../../level/startingGold.ts';
import type { Choices } from '../../formats/import/choices.ts';
import { importTitle } from '../../formats/pasted.ts';
import type { Point } from '../../level/geometry.ts';
import type { Level } from '../../level/schema.ts';
import { counted, namesText } from '../../level/wording.ts';
import type { FetchedMap } from '../../storage/project/ProjectMaps.ts';
import { MessageList } from '../dialogs/MessageList.tsx';
import { SelectField } from '../fields/choices.tsx';
import { Button } from '../primitives/Button.tsx';
import { CancelButton } from '../primitives/CancelButton.tsx';
import { LevelPicture } from '../primitives/LevelPicture.tsx';
import { Modal } from '../primitives/Modal.tsx';
import { Note, Section } from '../primitives/Section.tsx';
import { useSession } from '../session/context.ts';
import { openLevel } from '../session/opening.ts';
import type { ImportPreview } from '../../workers/importing.ts';
import { nextTask } from '../../workers/nextTask.ts';
import { BroughtLists, listsIn } from './BroughtLists.tsx';
import { MarkerChoice } from './MarkerChoice.tsx';
import { PathChoices, TracedRoad } from './PathChoices.tsx';
import { RoadChoices, toggleRoad, type Images } from './RoadChoices.tsx';
import { UnitChoices } from './UnitChoices.tsx';
import { listing, pathEnd } from '../../formats/message.ts';

const PREVIEW = { width: 1040, height: 760 };
/** More may not fit without scrolling, so they are counted. */
const FEW_MESSAGES = 3;

interface Props extends Omit<ImportPreview, 'found'>, NonNullable<ImportPreview['found']> {
  fileName: string;
  images: Images;
  /** The map of the project that is being imported, which the level then remembers. */
  inProject: FetchedMap | undefined;
  /** Whether the level is that of earlier choices. */
  stale: boolean;
  onChoices: (choices: Choices) => void;
  onPart: (part: number) => void;
  /** How the work is going. */
  children: ReactNode;
}

function contentsOf({ paths, markers }: Level, lists: Props['lists']): string[] {
  return [
    counted(paths.length, 'path'),
    ...(markers ? [counted(markers.length, 'marker')] : []),
    ...(lists ? listsIn(lists).map(({ count }) => count) : []),
  ];
}

export function ImportChoices(props: Props): ReactElement {
  const { fileName, findings, choices, cells, images, level, messages, stale, onChoices, onPart, children } = props;
  const { inProject, lists } = props;
  const { parts, missing } = findings;
  const isTraced = choices.trace && choices.road.length > 0;
  const session = useSession();
  const change = (patch: Partial<Choices>): void =>
    onChoices({
      ...choices,
      ...patch,
      given: {
        units: choices.given?.units || 'units' in patch || 'unitsPerCell' in patch,
        tileSize: choices.given?.tileSize || 'tileSize' in patch,
      },
    });
  const pickCell = ({ x, y }: Point): void => {
    const value = cells?.[y * level!.grid.width + x];
    if (value) change(toggleRoad(choices, value));
  };
  // Import may be pressed before the level of the last choice is in.
  const [isPressed, setPressed] = useState(false);
  const chosenLevel = isPressed && !stale ? level : undefined;
  if (isPressed && !stale && !level) setPressed(false);
  useEffect(() => {
    if (!chosenLevel) return;
    const text = `Imported ${namesText(contentsOf(chosenLevel, lists))}. ${fileName} itself is never changed.`;
    session.editor.showDialog(null);
    const opened = (): void => {
      if (inProject) session.project?.maps.remember(session.current.state.id, inProject);
      if (!lists) session.editor.document.unnamed.noteNewLevel(session.editor.settledLevel);
      session.editor.notify(text);
    };
    const roster = session.project?.storage.copy.project.value;
    const started = roster ? withStartingGold(chosenLevel, roster) : chosenLevel;
    session.attempt(nextTask().then(() => openLevel(session, started, undefined, opened)));
  }, [session, chosenLevel, fileName, inProject, lists]);

  return (
    <Modal
      title={importTitle(fileName)}
      description={findings.label}
      size="large"
      onSubmit={() => setPressed(true)}
      footer={
        <>
          <span className="muted spacer">
            {level && `${level.grid.width} × ${level.grid.height} cells · ${contentsOf(level, lists).join(' · ')}`}
          </span>
          <CancelButton />
          <Button label="Import" look="primary" disabled={!level && !stale} type="submit" />
        </>
      }
    >
      <div className="import">
        <div className="import-preview">
          {level ? (
            <LevelPicture level={level} marked size={PREVIEW} onCell={cells && pickCell} />
          ) : (
            <div className="level-picture" />
          )}
          {children}
          {messages.length > FEW_MESSAGES && <Note>{counted(messages.length, 'message')}</Note>}
          <MessageList messages={messages} />
        </div>
        <div className="import-choices">
          {parts && parts.names.length > 1 && (
            <Section title="Level">
              <SelectField
                bare
                label="Level"
                value={parts.chosen}
                options={parts.names.map((label, value) => ({ value, label }))}
                onChange={onPart}
              />
            </Section>
          )}
          <Section title="Paths">
            {findings.paths.length === 0 && !isTraced && (
              <Note>
                The file has no paths of its own.{findings.layers.length > 0 && ' Mark its road below to trace one.'}
              </Note>
            )}
            {findings.paths.length > 0 && (
              <PathChoices findings={findings} taken={choices.paths} onChange={(paths) => change({ paths })} />
            )}
            {isTraced && (
              <TracedRoad
                reversed={choices.reverseTrace ?? false}
                onChange={(reverseTrace) => change({ reverseTrace })}
              />
            )}
          </Section>
          <MarkerChoice
            kinds={findings.markerKinds}
            value={choices.markers ?? false}
            onChange={(markers) => change({ markers })}
          />
          {lists && <BroughtLists lists={lists} />}
          {findings.units !== 'fixed' && <UnitChoices placing={findings.placing} choices={choices} onChange={change} />}
          {(missing.length > 0 || (findings.format === 'tiled' && !findings.hasArt && findings.layers.length > 0)) && (
            <Section title="Art">
              <Note>
                To see the map’s own art, add or drop{' '}
                {listing(missing.map(pathEnd)) || 'its tileset files and their images'}, or the folder that has them.
              </Note>
              <Button
                icon={ImagePlus}
                label="Add tileset files…"
                onClick={() => session.editor.host.openFromPicker()}
              />
            </Section>
          )}
          {findings.layers.length > 0 && (
            <Section title="Road">
              <RoadChoices findings={findings} choices={choices} images={images} onChange={change} />
            </Section>
          )}
        </div>
      </div>
    </Modal>
  );
}
