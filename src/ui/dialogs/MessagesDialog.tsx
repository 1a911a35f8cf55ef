import type { ReactElement } from 'react';
import type { Message } from '../../formats/message.ts';
import { useEditor } from '../editorContext.ts';
import { Button } from '../primitives/Button.tsx';
import { Modal } from '../primitives/Modal.tsx';
import { MessageList } from './MessageList.tsx';

export function MessagesDialog({
  title,
  summary,
  messages,
}: {
  title: string;
  summary: string;
  messages: readonly Message[];
}): ReactElement {
  const editor = useEditor();
  return (
    <Modal
      title={title}
      description={summary}
      size="medium"
      footer={<Button label="OK" look="primary" onClick={() => editor.showDialog(null)} />}
    >
      {messages.length > 0 && <MessageList messages={messages} />}
    </Modal>
  );
}
