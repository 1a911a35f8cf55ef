import { useState, type ReactElement } from 'react';
import { CSHARP_LOADER, type Format } from '../../formats/format.ts';
import { WRITERS } from '../../formats/registry.ts';
import { routesJson } from '../../formats/routes/index.ts';
import type { RoutesExport } from '../../level/schema.ts';
import { readSetting, writeSetting } from '../../storage/settings.ts';
import { useEditor, useLevel } from '../editorContext.ts';
import { RadioField } from '../fields/choices.tsx';
import { Button } from '../primitives/Button.tsx';
import { CoordinateOptions } from './CoordinateOptions.tsx';
import { needsRoutes } from './needsRoutes.ts';
import { TextExport } from './TextExport.tsx';

const ROUTES = routesJson.family.name;

const choiceOf = ({ table, syntax }: Format): string => table ?? syntax;

interface Props {
  family: string;
  /** The format in it that a command asked for, or that suits the chosen engine. */
  suited: string | undefined;
  onSwitch: (family: string) => void;
}

/** A family's formats, and the options of the chosen one. */
export function FamilyExport({ family, suited, onSwitch }: Props): ReactElement {
  const editor = useEditor();
  const level = useLevel();
  const [picked, setPicked] = useState<string>();
  const writers = WRITERS.filter((writer) => writer.family.name === family);
  const [writer = writers[0]!] = [picked, suited, readSetting('exportSyntax')].flatMap((choice) =>
    writers.filter((other) => choiceOf(other) === choice),
  );
  const pick = (choice: string): void => {
    setPicked(choice);
    if (choice === 'JSON' || choice === 'XML') writeSetting('exportSyntax', choice);
  };

  // The routes export's options are the level's. Code is pasted once, so its options change nothing but the text.
  const isRoutes = family === ROUTES;
  const [ofCode, setOfCode] = useState<RoutesExport>();
  const coordinates =
    writer.coordinates && ((isRoutes ? undefined : ofCode) ?? level.routesExport ?? writer.coordinates);
  const save = (routesExport: RoutesExport, label: string): void =>
    editor.edit(`Change ${label.toLowerCase()}`, (before) => ({ ...before, routesExport }));

  const tooRich = writer.companions?.includes(CSHARP_LOADER) && !isRoutes && needsRoutes(level);
  return (
    <TextExport
      writer={writer}
      coordinates={coordinates}
      part={isRoutes ? 'routes' : writer.table}
      companions={writer.companions?.filter((file) => file !== CSHARP_LOADER || !tooRich) ?? []}
    >
      {writers.length > 1 && (
        <RadioField
          bare
          label={writer.table ? 'Table' : 'Format'}
          value={choiceOf(writer)}
          onChange={pick}
          options={writers.map((other) => ({ value: choiceOf(other), label: choiceOf(other) }))}
        />
      )}
      {coordinates && <CoordinateOptions value={coordinates} onChange={isRoutes ? save : setOfCode} />}
      {tooRich && (
        <>
          <span className="note">For the C# loader, forks, curves and spread must be flattened.</span>
          <Button label="Switch to routes" onClick={() => onSwitch(ROUTES)} />
        </>
      )}
    </TextExport>
  );
}
