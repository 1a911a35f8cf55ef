import type { ReactElement } from 'react';
import { useStore } from 'zustand';
import type { Outcome } from '../../balance/fight.ts';
import { aliveByType, standingAt, type Peak } from '../../balance/history.ts';
import { enemyLook } from '../../level/looks.ts';
import { clockText, figure, nameOf } from '../../level/wording.ts';
import { useEditor, useEditorState } from '../editorContext.ts';
import { EnemyIcon } from '../primitives/itemIcons.tsx';
import { legendFigure } from './chartScale.ts';
import { GUTTER, type TimeWindow } from './layout.ts';

/** Each figure beside a sample of its line. */
export function Keys({ figures, hasGold, leaked }: { figures: Peak; hasGold: boolean; leaked: string }): ReactElement {
  return (
    <>
      <span className="key alive">{figure(figures.alive)} alive</span>
      <span className="key health">{legendFigure(figures.health)} health</span>
      {hasGold && <span className="key gold">{legendFigure(figures.gold)} gold</span>}
      <span className="key leak">
        {figure(figures.leaked)} {leaked}
      </span>
    </>
  );
}

interface Props {
  battle: Outcome;
  hasGold: boolean;
  /** The time under the pointer. Without one, the playhead's is read. */
  hover: number | undefined;
  view: TimeWindow;
}

/** How the battle stands at one moment, and which enemies are on the map. */
export function ChartReading({ battle, hasGold, hover, view }: Props): ReactElement {
  const { clock } = useEditor();
  const time = useStore(clock, (playhead) => hover ?? playhead.time);
  const enemies = useEditorState((state) => state.level.enemies);
  const x = GUTTER + time * view.scale;
  return (
    <div className="reading" style={{ left: x }} data-flipped={x - view.left > view.width / 2 || undefined}>
      <div className="tooltip" role="status">
        <p>
          <b>{clockText(time, 2)}</b>
          <Keys figures={standingAt(battle, time)} hasGold={hasGold} leaked="leaked" />
        </p>
        <p>
          {[...aliveByType(battle, time)].map(
            ([type, count]) =>
              enemies[type] && (
                <span key={type} className="reading-enemy">
                  <EnemyIcon look={enemyLook(enemies[type], type)} size={12} />
                  {count} × {nameOf(enemies[type])}
                </span>
              ),
          )}
        </p>
      </div>
    </div>
  );
}
