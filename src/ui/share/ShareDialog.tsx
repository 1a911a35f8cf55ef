import { useMemo, type ReactElement } from 'react';
import { levelName } from '../../level/wording.ts';
import { useLevel } from '../editorContext.ts';
import { Modal } from '../primitives/Modal.tsx';
import { gameCautions } from './gameCautions.ts';
import { LinkOffer } from './LinkOffer.tsx';
import { PageOffer } from './PageOffer.tsx';
import './share.css';

export function ShareDialog(): ReactElement {
  const level = useLevel();
  const name = levelName(level);
  const cautions = useMemo(() => gameCautions(level), [level]);
  const plans = level.plans?.length ? ' Plans give your solution away.' : '';
  return (
    <Modal title="Share" description={`Send ${name} as it is now. Nothing is uploaded.${plans}`} size="medium">
      <LinkOffer gameCautions={cautions} />
      <PageOffer gameCautions={cautions} />
    </Modal>
  );
}
