import type { ReactElement } from 'react';
import type { Dialog } from '../../editor/chrome.ts';
import { useEditor } from '../editorContext.ts';
import { Button } from '../primitives/Button.tsx';
import { Modal } from '../primitives/Modal.tsx';
import { MessageList } from './MessageList.tsx';

type Props = Omit<Extract<Dialog, { kind: 'messages' }>, 'kind'>;

export function MessagesDialog({ title, summary, messages }: Props): ReactElement {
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
