import { ImagePlus } from 'lucide';
import type { ReactElement } from 'react';
import { inWords } from '../../formats/update/account.ts';
import type { UpdateChoices } from '../../formats/update/updateLevel.ts';
import type { UpdatePreview } from '../../workers/updating.ts';
import { useEditor } from '../editorContext.ts';
import { SelectField } from '../fields/choices.tsx';
import { Button } from '../primitives/Button.tsx';
import { Checkbox } from '../primitives/Checkbox.tsx';

export type Chosen = UpdateChoices & { art?: boolean };

const MOST_OFFERS = 50;
const MOST_NAMED = 2;

interface Props {
  preview: UpdatePreview;
  chosen: Chosen;
  onChosen: (chosen: Chosen) => void;
  onPart: (part: number) => void;
}

/** Only the choices that this map leaves open. */
export function UpdateOptions({ preview, chosen, onChosen, onPart }: Props): ReactElement {
  const { host } = useEditor();
  const { parts, offers, doubted, hasArt, hasMarkers, missing } = preview;
  const change = (patch: Chosen): void => onChosen({ ...chosen, ...patch });
  return (
    <div className="update-options">
      {parts && parts.names.length > 1 && (
        <SelectField
          label="Level"
          value={parts.chosen}
          options={parts.names.map((label, value) => ({ value, label }))}
          onChange={onPart}
        />
      )}
      <div role="group" aria-label="Choices">
        {hasArt && (
          <Checkbox checked={chosen.art ?? true} onChange={(art) => change({ art })}>
            Take its art
          </Checkbox>
        )}
        {hasMarkers && (
          <Checkbox checked={chosen.markers ?? true} onChange={(markers) => change({ markers })}>
            Take its markers
          </Checkbox>
        )}
        {offers.slice(0, MOST_OFFERS).map(({ name, isTaken }) => (
          <Checkbox
            key={name}
            checked={chosen.paths?.get(name) ?? isTaken}
            onChange={(isWanted) => change({ paths: new Map(chosen.paths).set(name, isWanted) })}
          >
            Add the path {name}
          </Checkbox>
        ))}
        {doubted.length > 0 && (
          <Checkbox checked={chosen.prune ?? false} onChange={(prune) => change({ prune })}>
            Remove {inWords(doubted, MOST_NAMED)}
          </Checkbox>
        )}
      </div>
      {missing.length > 0 && (
        <Button icon={ImagePlus} label="Add tileset files…" onClick={() => host.openFromPicker()} />
      )}
    </div>
  );
}
