import { useState, type ReactElement } from 'react';
import { WRITERS } from '../../formats/registry.ts';
import { DEFAULT_ROUTES_EXPORT } from '../../formats/routes/space.ts';
import { readSetting, writeSetting } from '../../storage/settings.ts';
import { useChrome, useLevel } from '../editorContext.ts';
import { RadioField } from '../fields/choices.tsx';
import { useBinding } from '../inspector/binding.ts';
import { Modal } from '../primitives/Modal.tsx';
import { useSession } from '../session/context.ts';
import './export.css';
import { PictureExport } from './PictureExport.tsx';
import { TextExport } from './TextExport.tsx';
import { CSHARP_LOADER, type Writer } from '../../formats/format.ts';
import { itemsOf } from '../../level/items.ts';
import { networkOf } from '../../level/network.ts';
import type { Level } from '../../level/schema.ts';
import { Button } from '../primitives/Button.tsx';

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

/** The C# loader reads a level file as it is only if every enemy walks the same straight legs. */
function needsFlattening(level: Level): boolean {
  const { nodes, legs } = networkOf(level);
  return (
    nodes.some((node) => node.out.length > 1) ||
    legs.some((leg) => leg.curve) ||
    itemsOf(level, 'group').some((group) => group.spread > 0)
  );
}

const choiceOf = ({ table, syntax }: Writer): string => table ?? syntax;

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
  const { editor, project } = useSession();
  const level = useLevel();
  const family = useChrome((state) => state.exportFamily);
  const setFamily = (exportFamily: string): void => editor.chrome.setState({ exportFamily });
  const [syntax, setSyntax] = useState(() => readSetting('exportSyntax'));
  const writers = WRITERS.filter((writer) => writer.family.name === family);
  const writer = writers.find((other) => choiceOf(other) === syntax) ?? writers[0];
  const tooRich = writer?.companions?.includes(CSHARP_LOADER) && !writer.coordinates && needsFlattening(level);
  const chooseSyntax = (chosen: string): void => {
    setSyntax(chosen);
    if (!writer?.table) writeSetting('exportSyntax', chosen);
  };
  return (
    <Modal title="Export" description={project?.exportsNote()} size="large">
      <div className="export">
        <RadioField bare label="Content" look="list" value={family} onChange={setFamily} options={FAMILIES} />
        {writer ? (
          <TextExport
            writer={writer}
            companions={writer.companions?.filter((file) => file !== CSHARP_LOADER || !tooRich) ?? []}
          >
            <RadioField
              bare
              label={writer.table ? 'Table' : 'Format'}
              value={choiceOf(writer)}
              onChange={chooseSyntax}
              options={writers.map((other) => ({ value: choiceOf(other), label: choiceOf(other) }))}
            />
            {writer.coordinates && <CoordinateOptions />}
            {tooRich && (
              <>
                <span className="note">For the C# loader, forks, curves and spread must be flattened.</span>
                <Button label="Switch to routes" onClick={() => setFamily('Routes')} />
              </>
            )}
          </TextExport>
        ) : (
          <PictureExport />
        )}
      </div>
    </Modal>
  );
}
