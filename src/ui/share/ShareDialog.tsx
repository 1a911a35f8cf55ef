import type { ReactElement } from 'react';
import { levelName } from '../../level/wording.ts';
import { useLevel } from '../editorContext.ts';
import { Modal } from '../primitives/Modal.tsx';
import { LinkOffer } from './LinkOffer.tsx';
import { PageOffer } from './PageOffer.tsx';
import './share.css';

export function ShareDialog(): ReactElement {
  const name = levelName(useLevel());
  return (
    <Modal title="Share" description={`Send ${name} as it is now. Nothing is uploaded.`} size="medium">
      <LinkOffer />
      <PageOffer />
    </Modal>
  );
}
