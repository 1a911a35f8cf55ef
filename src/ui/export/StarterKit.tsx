import { Download } from 'lucide';
import { useCallback, type ReactElement } from 'react';
import { fileNameFor } from '../../formats/fileName.ts';
import { offsetText, sceneOffsetOf } from '../../level/sceneOffset.ts';
import { zipTexts } from '../../storage/archive.ts';
import { download, fetchSiteFile } from '../../storage/files.ts';
import { MessageList } from '../dialogs/MessageList.tsx';
import { useLevel } from '../editorContext.ts';
import { Button } from '../primitives/Button.tsx';
import { CopyButton } from '../primitives/CopyButton.tsx';
import { Progress, Stopped } from '../primitives/Progress.tsx';
import { useCalculation } from '../primitives/useCalculation.ts';
import type { Engine, SiteFile } from './engines.ts';
import './starterKit.css';
import { useWritten } from './useWritten.ts';

const COMMENT = /^\s*(#|--|\/\/)/;
/** A browser adds .txt to a text file whose ending it does not know. */
const AS_NAMED = 'application/octet-stream';
const PLACE = 'So that enemies walk where the imported file has its path, move all that you draw by';

async function textOf({ url, name }: SiteFile): Promise<string> {
  return (await fetchSiteFile(url, name)).text();
}

/** The level, a runtime and a sample for one engine, and what to do with them. */
export function StarterKit({ engine }: { engine: Engine }): ReactElement {
  const { runtime, sample, page, steps } = engine;
  const { name, format, coordinates } = engine.level;
  const level = useLevel();
  const written = useWritten(format, coordinates);
  const loaded = useCalculation(
    useCallback(() => Promise.all([runtime, sample, ...(page ? [page] : [])].map(textOf)), [runtime, sample, page]),
  );
  const [runtimeText = '', sampleText = '', pageText = ''] = (!loaded.stale && loaded.value) || [];
  const files = [
    {
      name,
      text: written.text,
      role: coordinates ? `This level, in ${coordinates.units}, y ${coordinates.yAxis}` : 'This level',
    },
    { name: runtime.name, text: runtimeText, role: 'The runtime' },
    { name: sample.name, text: sampleText, role: 'The sample' },
    ...(page ? [{ name: page.name, text: pageText, role: 'Its page' }] : []),
  ];
  const offset = coordinates?.yAxis === 'up' ? undefined : sceneOffsetOf(level);
  const zipName = fileNameFor(`${level.name} ${engine.name}`, 'zip');
  return (
    <div className="export-pane">
      <ol className="kit">
        <li>
          <p>{steps.add}</p>
          <div className="kit-files">
            {files.map((file) => (
              <Button
                key={file.name}
                label={`Download ${file.name}`}
                icon={Download}
                disabled={file.text === ''}
                onClick={() => download(file.text, file.name, AS_NAMED)}
              >
                <strong>{file.name}</strong>
                <span className="note">{file.role}</span>
              </Button>
            ))}
          </div>
        </li>
        <li>
          <p>
            {steps.run}
            {offset && (
              <>
                {' '}
                {steps.place ?? PLACE} <strong>{offsetText(offset, level.grid.tileSize)}</strong> pixels.
              </>
            )}
          </p>
          <div className="kit-sample">
            <pre className="code" role="region" aria-label="Sample" tabIndex={0}>
              {sampleText.split(/(?<=\n)/).map((line, number) => (
                <code key={number} className={COMMENT.test(line) ? 'muted' : undefined}>
                  {line}
                </code>
              ))}
            </pre>
            <CopyButton label="Copy the sample" look="icon" text={sampleText} />
          </div>
        </li>
        <li>
          <p>{steps.ship}</p>
        </li>
      </ol>
      <MessageList messages={written.messages} />
      <Progress />
      <Stopped calculation={written.calculation} what="Writing the file" />
      <Stopped calculation={loaded.calculation} what="Loading the runtime" />
      <div className="export-actions">
        <span className="note">{engine.tested}</span>
        <span className="muted clip-text spacer">{zipName}</span>
        <Button
          label="Download all"
          icon={Download}
          look="primary"
          disabled={files.some(({ text }) => text === '')}
          onClick={() => download(zipTexts(files), zipName, 'application/zip')}
        />
      </div>
    </div>
  );
}
