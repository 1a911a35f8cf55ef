import { Download, FileCode2 } from 'lucide';
import type { MouseEvent, ReactElement, ReactNode } from 'react';
import { fileNameFor } from '../../formats/fileName.ts';
import type { Format } from '../../formats/format.ts';
import type { RoutesExport } from '../../level/schema.ts';
import { download, fetchSiteFile } from '../../storage/files.ts';
import { MessageList } from '../dialogs/MessageList.tsx';
import { useLevel } from '../editorContext.ts';
import { Button } from '../primitives/Button.tsx';
import { CopyButton } from '../primitives/CopyButton.tsx';
import { Icon } from '../primitives/Icon.tsx';
import { Progress, Stopped } from '../primitives/Progress.tsx';
import { Note } from '../primitives/Section.tsx';
import { useSession } from '../session/context.ts';
import { useWritten } from './useWritten.ts';

/** A text box slows to a crawl on megabytes. */
const LONGEST_PREVIEW = 300_000;

interface Props {
  writer: Format;
  coordinates: RoutesExport | undefined;
  /** Follows the level's name in the file's. */
  part: string | undefined;
  companions: NonNullable<Format['companions']>;
  /** The export's options. */
  children: ReactNode;
}

export function TextExport({ writer, coordinates, part, companions, children }: Props): ReactElement {
  const session = useSession();
  const level = useLevel();
  const { text, messages, stale, calculation } = useWritten(writer.id, coordinates);
  const fileName = fileNameFor(
    part ? `${level.name} ${part}` : level.name,
    writer.downloadExtension ?? writer.extension,
  );
  const downloadCompanion = (event: MouseEvent, url: string): void => {
    event.preventDefault();
    const name = url.split('/').at(-1)!;
    session.attempt(fetchSiteFile(url, name).then((file) => download(file, name, file.type)));
  };
  return (
    <div className="export-pane">
      <Note>{writer.family.purpose}</Note>
      <div className="export-options">{children}</div>
      {writer.hint && <Note>{writer.hint}</Note>}
      {writer.mimeType.startsWith('image/') && (
        <div className="export-drawing">
          {text && <img alt="The drawing" src={`data:${writer.mimeType},${encodeURIComponent(text)}`} />}
        </div>
      )}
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
        <CopyButton label="Copy" text={text} />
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
