import { Check, Copy, Download } from 'lucide';
import { useState } from 'react';
import type { ReactElement } from 'react';
import { fileNameFor } from '../../formats/fileName.ts';
import { WRITERS } from '../../formats/registry.ts';
import { download } from '../../storage/files.ts';
import { useLevel } from '../editorContext.ts';
import { RadioField } from '../fields/choices.tsx';
import { Button } from '../primitives/Button.tsx';
import { Modal } from '../primitives/Modal.tsx';
import { writeLevel } from '../../formats/index.ts';
import { MessageList } from './MessageList.tsx';

export function ExportDialog(): ReactElement {
  const level = useLevel();
  const [format, setFormat] = useState<string>('json');
  const [copied, setCopied] = useState<string>();
  const writer = WRITERS.find(({ id }) => id === format)!;
  const { text, messages } = writeLevel(level, format);
  const fileName = fileNameFor(level.name, writer.extension);
  return (
    <Modal
      title="Export"
      size="large"
      footer={
        <>
          <span className="muted clip-text spacer">{fileName}</span>
          <Button
            label={copied === text ? 'Copied' : 'Copy'}
            icon={copied === text ? Check : Copy}
            onClick={() => void navigator.clipboard.writeText(text).then(() => setCopied(text))}
          />
          <Button
            label="Download"
            icon={Download}
            look="primary"
            onClick={() => download(text, fileName, writer.mimeType)}
          />
        </>
      }
    >
      <RadioField
        label="Format"
        value={format}
        onChange={setFormat}
        options={WRITERS.map(({ id, label }) => ({ value: id, label }))}
      />
      <textarea className="code" aria-label="File text" readOnly wrap="off" value={text} />
      <MessageList messages={messages} />
    </Modal>
  );
}
