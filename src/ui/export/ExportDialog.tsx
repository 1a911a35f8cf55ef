import {
  Braces,
  Clapperboard,
  FileText,
  Gamepad2,
  Grid3x3,
  Image,
  PenTool,
  Route,
  Table2,
  type IconNode,
} from 'lucide';
import type { ReactElement } from 'react';
import { WRITERS } from '../../formats/registry.ts';
import { useChrome } from '../editorContext.ts';
import { RadioField, type Option } from '../fields/choices.tsx';
import { Icon } from '../primitives/Icon.tsx';
import { Modal } from '../primitives/Modal.tsx';
import { useSetting } from '../primitives/useSetting.ts';
import { useSession } from '../session/context.ts';
import { ENGINES, type Engine } from './engines.ts';
import './export.css';
import { FamilyExport } from './FamilyExport.tsx';
import { PictureExport } from './PictureExport.tsx';
import { StarterKit } from './StarterKit.tsx';

const ANY_ENGINE = { name: 'Any engine', language: 'Just the file' };
const ENGINE_OPTIONS = [ANY_ENGINE, ...ENGINES].map(({ name, language }) => ({
  value: name,
  label: name,
  picture: (
    <>
      <strong>{name}</strong>
      <span className="note">{language}</span>
    </>
  ),
}));

const KIT = 'Starter kit';
const PICTURE = 'Picture';
const FAMILIES = [...new Set(WRITERS.map(({ family }) => family.name)), PICTURE];
const ICONS: Record<string, IconNode> = {
  [KIT]: Gamepad2,
  Routes: Route,
  Code: Braces,
  'Godot scene': Clapperboard,
  SVG: PenTool,
  Tiled: Grid3x3,
  Spreadsheet: Table2,
  [PICTURE]: Image,
};

/** Every export is always on offer. Those for the engine come first. */
function contentsFor(engine: Engine | undefined): Option<string>[] {
  return [...new Set([...(engine ? [KIT, ...Object.keys(engine.suited)] : []), ...FAMILIES])].map((name) => ({
    value: name,
    label: name,
    picture: (
      <>
        <Icon icon={ICONS[name] ?? FileText} /> {name}
      </>
    ),
  }));
}

export function ExportDialog(): ReactElement {
  const { editor, project } = useSession();
  const [engineName, setEngineName] = useSetting('exportEngine');
  const engine = ENGINES.find(({ name }) => name === engineName);
  const contents = contentsFor(engine);
  const chosen = useChrome((state) => state.exportChoice);
  const content = (contents.find(({ value }) => value === chosen?.family) ?? contents[0]!).value;
  const choose = (family: string | null): void =>
    editor.chrome.setState({ exportChoice: family === null ? null : { family } });
  const chooseEngine = (name: string): void => {
    setEngineName(name);
    choose(null);
  };
  return (
    <Modal title="Export" description={project?.exportsNote()} size="large">
      <div className="export">
        <div className="export-engines">
          <RadioField
            label="Which engine?"
            value={engine?.name ?? ANY_ENGINE.name}
            onChange={chooseEngine}
            options={ENGINE_OPTIONS}
          />
        </div>
        <RadioField bare label="Content" look="list" value={content} onChange={choose} options={contents} />
        {engine && content === KIT ? (
          <StarterKit engine={engine} />
        ) : content === PICTURE ? (
          <PictureExport />
        ) : (
          <FamilyExport family={content} suited={chosen?.syntax ?? engine?.suited[content]} onSwitch={choose} />
        )}
      </div>
    </Modal>
  );
}
