import { useState } from 'react';
import type { ReactElement } from 'react';
import { WRITERS } from '../../formats/registry.ts';
import { DEFAULT_ROUTES_EXPORT } from '../../formats/routes/space.ts';
import { readSetting, writeSetting } from '../../storage/settings.ts';
import { useLevel } from '../editorContext.ts';
import { RadioField } from '../fields/choices.tsx';
import { useBinding } from '../inspector/binding.ts';
import { Modal } from '../primitives/Modal.tsx';
import './export.css';
import { PictureExport } from './PictureExport.tsx';
import { TextExport } from './TextExport.tsx';

const PICTURE = { name: 'Picture', purpose: 'The map as a PNG image.' };
const FAMILIES = [...new Set(WRITERS.map((writer) => writer.family)), PICTURE].map(({ name, purpose }) => ({
  value: name,
  label: name,
  picture: (
    <>
      <strong>{name}</strong>
      <span className="note">{purpose}</span>
    </>
  ),
}));

function CoordinateOptions(): ReactElement {
  const options = useLevel().routesExport ?? DEFAULT_ROUTES_EXPORT;
  const bind = useBinding([options], 'routes export', (level, patch) => ({
    ...level,
    routesExport: { ...options, ...patch },
  }));
  return (
    <>
      <RadioField
        bare
        {...bind('units', 'Route units')}
        options={[
          { value: 'cells', label: 'Cells' },
          { value: 'pixels', label: 'Pixels' },
        ]}
      />
      {options.units === 'pixels' && (
        <RadioField
          bare
          {...bind('origin', 'Route origin')}
          options={[
            { value: 'centre', label: 'Centre' },
            { value: 'top-left', label: 'Top-left' },
          ]}
        />
      )}
      <RadioField
        bare
        {...bind('yAxis', 'Route axis')}
        options={[
          { value: 'down', label: 'Y down' },
          { value: 'up', label: 'Y up' },
        ]}
      />
    </>
  );
}

export function ExportDialog(): ReactElement {
  const [family, setFamily] = useState(FAMILIES[0]!.value);
  const [syntax, setSyntax] = useState(() => readSetting('exportSyntax'));
  const writers = WRITERS.filter((writer) => writer.family.name === family);
  const writer = writers.find((other) => other.syntax === syntax) ?? writers[0];
  const chooseSyntax = (chosen: string): void => {
    setSyntax(chosen);
    writeSetting('exportSyntax', chosen);
  };
  return (
    <Modal title="Export" size="large">
      <div className="export">
        <RadioField bare label="Content" look="list" value={family} onChange={setFamily} options={FAMILIES} />
        {writer ? (
          <TextExport writer={writer}>
            <RadioField
              bare
              label="Format"
              value={writer.syntax}
              onChange={chooseSyntax}
              options={writers.map((other) => ({ value: other.syntax, label: other.syntax }))}
            />
            {writer.family.usesRoutesExport && <CoordinateOptions />}
          </TextExport>
        ) : (
          <PictureExport />
        )}
      </div>
    </Modal>
  );
}
