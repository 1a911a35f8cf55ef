import { Check, Copy, Download, FileCode2 } from 'lucide';
import { useCallback, useState, type MouseEvent, type ReactElement, type ReactNode } from 'react';
import { fileNameFor } from '../../formats/fileName.ts';
import type { Writer } from '../../formats/format.ts';
import { download, fetchSiteFile } from '../../storage/files.ts';
import { MessageList } from '../dialogs/MessageList.tsx';
import { useLevel } from '../editorContext.ts';
import { Button } from '../primitives/Button.tsx';
import { Icon } from '../primitives/Icon.tsx';
import { Progress, Stopped } from '../primitives/Progress.tsx';
import { Note } from '../primitives/Section.tsx';
import { useCalculation } from '../primitives/useCalculation.ts';
import { useSession } from '../session/context.ts';

/** A text box slows to a crawl on megabytes. */
const LONGEST_PREVIEW = 300_000;

interface Props {
  writer: Writer;
  companions: NonNullable<Writer['companions']>;
  /** The export's options. */
  children: ReactNode;
}

export function TextExport({ writer, companions, children }: Props): ReactElement {
  const session = useSession();
  const level = useLevel();
  const [copied, setCopied] = useState<string>();
  const { value, stale, calculation } = useCalculation(
    useCallback(
      (stop) => session.editor.background.run('Writing the file', 'writeLevel', [level, writer.id], stop),
      [session, level, writer],
    ),
  );
  // An earlier choice's text is never on offer under this one's name.
  const { text, messages } = value && !stale ? value : { text: '', messages: [] };
  const part = writer.family.name === 'Routes' ? 'routes' : writer.table?.toLowerCase();
  const fileName = fileNameFor(part ? `${level.name} ${part}` : level.name, writer.extension);
  const copy = (): void => session.attempt(navigator.clipboard.writeText(text).then(() => setCopied(text)));
  const downloadCompanion = (event: MouseEvent, url: string): void => {
    event.preventDefault();
    const name = url.split('/').at(-1)!;
    session.attempt(fetchSiteFile(url, name).then((file) => download(file, name, file.type)));
  };
  return (
    <div className="export-pane">
      <div className="export-options">{children}</div>
      <textarea
        className="code"
        aria-label="File text"
        aria-busy={stale}
        readOnly
        wrap="off"
        value={text.slice(0, LONGEST_PREVIEW)}
      />
      {text.length > LONGEST_PREVIEW && <Note>Only the start is shown. Copy and Download give all of it.</Note>}
      <MessageList messages={messages} />
      <Progress />
      <Stopped calculation={calculation} what="Writing the file" />
      <div className="export-actions">
        {companions.map(({ label, url }) => (
          <a key={url} className="button quiet" href={url} download onClick={(event) => downloadCompanion(event, url)}>
            <Icon icon={FileCode2} /> {label}
          </a>
        ))}
        <span className="muted clip-text spacer">{fileName}</span>
        <Button
          label={copied === text ? 'Copied' : 'Copy'}
          icon={copied === text ? Check : Copy}
          disabled={text === ''}
          onClick={copy}
        />
        <Button
          label="Download"
          icon={Download}
          look="primary"
          disabled={text === ''}
          onClick={() => download(text, fileName, writer.mimeType)}
        />
      </div>
    </div>
  );
}
