import { ImagePlus } from 'lucide';
import type { ReactElement } from 'react';
import { inWords } from '../../formats/update/account.ts';
import type { UpdateChoices } from '../../formats/update/updateLevel.ts';
import type { UpdatePreview } from '../../workers/updating.ts';
import { useEditor } from '../editorContext.ts';
import { SelectField } from '../fields/choices.tsx';
import { Button } from '../primitives/Button.tsx';

export type Chosen = UpdateChoices & { art?: boolean };

const MOST_OFFERS = 50;
const MOST_NAMED = 2;

interface Props {
  preview: UpdatePreview;
  chosen: Chosen;
  onChosen: (chosen: Chosen) => void;
  onPart: (part: number) => void;
}

function Tick({
  label,
  value,
  onChange,
}: {
  label: string;
  value: boolean;
  onChange: (value: boolean) => void;
}): ReactElement {
  return (
    <li>
      <label>
        <input type="checkbox" checked={value} onChange={({ target }) => onChange(target.checked)} />
        <span>{label}</span>
      </label>
    </li>
  );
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
      <ul className="found" aria-label="Choices">
        {hasArt && <Tick label="Take its art" value={chosen.art ?? true} onChange={(art) => change({ art })} />}
        {hasMarkers && (
          <Tick label="Take its markers" value={chosen.markers ?? true} onChange={(markers) => change({ markers })} />
        )}
        {offers.slice(0, MOST_OFFERS).map(({ name, isTaken }) => (
          <Tick
            key={name}
            label={`Add the path ${name}`}
            value={chosen.paths?.get(name) ?? isTaken}
            onChange={(isWanted) => change({ paths: new Map(chosen.paths).set(name, isWanted) })}
          />
        ))}
        {doubted.length > 0 && (
          <Tick
            label={`Remove ${inWords(doubted, MOST_NAMED)}`}
            value={chosen.prune ?? false}
            onChange={(prune) => change({ prune })}
          />
        )}
      </ul>
      {missing.length > 0 && (
        <Button icon={ImagePlus} label="Add tileset files…" onClick={() => host.openFromPicker()} />
      )}
    </div>
  );
}
