import type { ReactElement } from 'react';
import { counted } from '../../level/wording.ts';
import { CommandButton } from '../primitives/CommandButton.tsx';
import { GUTTER, type Block, type TimeWindow } from './layout.ts';

/** Says that the waves go on past an edge, since many systems show no scrollbar. */
export function MoreWaves({ blocks, view }: { blocks: Block[]; view: TimeWindow }): ReactElement | null {
  const { scale, left, width } = view;
  const [from, to] = [(left - GUTTER) / scale, (left + width - GUTTER) / scale];
  if (blocks.every(({ start, end }) => start >= from && end <= to)) return null;
  const unseen = blocks.filter(({ start, end }) => end < from || start > to).length;
  return (
    <div className="more-waves">
      <CommandButton
        command="timeFit"
        look="quiet"
        label={unseen > 0 ? `Show ${counted(unseen, 'more wave')}` : 'Show all'}
        tip="Show every wave"
        tipSide="top"
      />
    </div>
  );
}
