import { Download } from 'lucide';
import { useState, type ReactElement } from 'react';
import { fileNameFor } from '../../formats/fileName.ts';
import { slotsOf } from '../../level/planTowers.ts';
import { download } from '../../storage/files.ts';
import { useLevel } from '../editorContext.ts';
import { RadioField } from '../fields/choices.tsx';
import { Button } from '../primitives/Button.tsx';
import { LevelPicture } from '../primitives/LevelPicture.tsx';
import { Note } from '../primitives/Section.tsx';
import { useSession } from '../session/context.ts';

/** Every browser can make a canvas this long. */
const LONGEST_SIDE = 4096;
const SCALES = [1, 2, 4].map((value) => ({ value, label: `${value}×` }));
const CONTENTS = [
  { value: 'marked', label: 'With waypoints' },
  { value: 'plain', label: 'Paths' },
  { value: 'bare', label: 'Ground only' },
] as const;

export function PictureExport(): ReactElement {
  const session = useSession();
  const whole = useLevel();
  const [scale, setScale] = useState(1);
  const [content, setContent] = useState<(typeof CONTENTS)[number]['value']>('marked');
  const level = content === 'bare' ? { ...whole, paths: [], towers: [], markers: slotsOf(whole) } : whole;
  const { width, height, tileSize } = level.grid;
  const cellPixels = Math.min(tileSize * scale, Math.floor(LONGEST_SIDE / Math.max(width, height)));
  const fileName = fileNameFor(level.name, 'png');
  const save = async (): Promise<void> => {
    const canvas = await session.renderPicture(level, cellPixels, content === 'marked');
    const blob = await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve));
    if (!blob) throw new Error('The browser could not make a picture this large.');
    download(blob, fileName, 'image/png');
  };
  return (
    <div className="export-pane">
      <Note>The map as a PNG image.</Note>
      <div className="export-options">
        <RadioField bare label="Show" value={content} onChange={setContent} options={CONTENTS} />
        <RadioField bare label="Scale" value={scale} onChange={setScale} options={SCALES} />
      </div>
      <LevelPicture level={level} size={cellPixels} marked={content === 'marked'} />
      {content !== 'bare' && level.plans?.some(({ steps }) => steps.length > 0) && (
        <Note>The picture shows the map before the battle, without the towers that plans build.</Note>
      )}
      <div className="export-actions">
        <span className="muted clip-text spacer">
          {fileName} · {Math.round(width * cellPixels)} × {Math.round(height * cellPixels)} px
        </span>
        <Button label="Download" icon={Download} look="primary" onClick={() => session.attempt(save())} />
      </div>
    </div>
  );
}
