import type { ReactElement } from 'react';
import { scaleWaves, type Scalable } from '../../level/edits/scaleWaves.ts';
import { useEditor } from '../editorContext.ts';
import { Button } from '../primitives/Button.tsx';
import { Section } from '../primitives/Section.tsx';

const ROWS: [Scalable, string][] = [
  ['healthFactor', 'Health'],
  ['count', 'Count'],
  ['speedFactor', 'Speed'],
];
const STEPS = [
  { factor: 1 / 1.1, text: 'Less' },
  { factor: 1.1, text: 'More' },
];

export function ScaleWaves({ ids }: { ids: string[] }): ReactElement {
  const editor = useEditor();
  return (
    <Section title="All groups, in steps of 10%">
      {ROWS.map(([key, name]) => (
        <div key={key} className="field">
          <span className="label">{name}</span>
          <div className="button-row halves">
            {STEPS.map(({ factor, text }) => (
              <Button
                key={text}
                label={`${text} ${name.toLowerCase()}`}
                onClick={() =>
                  editor.edit(`Scale ${name.toLowerCase()}`, (level) => scaleWaves(level, ids, key, factor))
                }
              >
                {text}
              </Button>
            ))}
          </div>
        </div>
      ))}
    </Section>
  );
}
