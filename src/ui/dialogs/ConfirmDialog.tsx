import type { ReactElement } from 'react';
import type { Dialog } from '../../editor/chrome.ts';
import { useEditor } from '../editorContext.ts';
import { Button } from '../primitives/Button.tsx';
import { Modal } from '../primitives/Modal.tsx';

/** A question. Its last choice is the one that is advised. */
export function ConfirmDialog({ title, text, choices }: Extract<Dialog, { kind: 'confirm' }>): ReactElement {
  const editor = useEditor();
  const close = (): void => editor.showDialog(null);
  const buttons = choices.map(({ label, run }, i) => (
    <Button
      key={label}
      label={label}
      look={i === choices.length - 1 ? 'primary' : 'plain'}
      onClick={() => {
        close();
        run();
      }}
    />
  ));
  const cancel = <Button key="Cancel" label="Cancel" look="quiet" onClick={close} />;
  return <Modal title={title} description={text} footer={[cancel, ...buttons]} />;
}
