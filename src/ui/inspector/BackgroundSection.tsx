import { Trash2 } from 'lucide';
import type { ReactElement } from 'react';
import type { Background } from '../../level/schema.ts';
import { useEditor, useLevel } from '../editorContext.ts';
import { Field } from '../fields/Field.tsx';
import { NumberField } from '../fields/NumberField.tsx';
import { Button } from '../primitives/Button.tsx';
import { CommandButton } from '../primitives/CommandButton.tsx';
import { Folded, Note } from '../primitives/Section.tsx';
import { useBinding } from './binding.ts';

function BackgroundFields({ background }: { background: Background }): ReactElement {
  const editor = useEditor();
  const { grid } = useLevel();
  const bind = useBinding([background], 'background', (level, patch) => ({
    ...level,
    background: { ...level.background!, ...patch },
  }));
  const opacity = bind('opacity', 'Opacity');
  return (
    <>
      <Field label={opacity.label}>
        {(id) => (
          <input
            id={id}
            type="range"
            min={0}
            max={1}
            step={0.05}
            value={opacity.value}
            onChange={(event) => opacity.onChange(event.target.valueAsNumber)}
          />
        )}
      </Field>
      <NumberField {...bind('x', 'Left')} unit="cells" step={0.5} />
      <NumberField {...bind('y', 'Top')} unit="cells" step={0.5} />
      <NumberField {...bind('width', 'Across', grid.width)} unit="cells" positive />
      <NumberField {...bind('height', 'Down', grid.height)} unit="cells" positive />
      <div className="button-row">
        <CommandButton command="tool:image" look="plain" label="Place" />
        <CommandButton command="background" look="plain" label="Replace…" />
        <Button
          look="icon"
          icon={Trash2}
          label="Remove the background"
          onClick={() => editor.edit('Remove background', (level) => ({ ...level, background: undefined }))}
        />
      </div>
    </>
  );
}

export function BackgroundSection(): ReactElement {
  const { background } = useLevel();
  return (
    <Folded title="Background" open={background !== undefined}>
      {background ? (
        <BackgroundFields background={background} />
      ) : (
        <>
          <Note>Draw over your game's art. The image is saved inside the level.</Note>
          <CommandButton command="background" look="plain" label="Choose an image…" />
        </>
      )}
    </Folded>
  );
}
