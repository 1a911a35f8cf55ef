import { useRef, type ReactElement } from 'react';
import { WithContextMenu } from '../shell/WithContextMenu.tsx';
import { EnemyList, PathList, TowerList, WaveList } from './lists.tsx';
import { MarkerList } from './MarkerList.tsx';
import { PlanList } from './PlanList.tsx';
import { useNewRowsInView } from './useNewRowsInView.ts';

/** What every level has comes first, so that a low window shows it. */
export function Sidebar(): ReactElement {
  const sidebar = useRef<HTMLElement>(null);
  useNewRowsInView(sidebar);
  return (
    <WithContextMenu>
      <nav ref={sidebar} className="sidebar" aria-label="Contents">
        <PathList />
        <WaveList />
        <EnemyList />
        <TowerList />
        <PlanList />
        <MarkerList />
      </nav>
    </WithContextMenu>
  );
}
