import { TriangleAlert } from 'lucide';
import type { ReactElement } from 'react';
import type { Tuned } from '../../editor/solver/difficulty.ts';
import type { Level } from '../../level/schema.ts';
import { figure, waveName } from '../../level/wording.ts';
import { Icon } from '../primitives/Icon.tsx';
import { shortMargin } from './marginScale.ts';

function changeOfHealth(scale: number): string {
  return scale === 1 ? 'same' : `${scale < 1 ? '−' : '+'}${figure(Math.abs(scale - 1) * 100, scale < 0.1 ? 1 : 0)}%`;
}

/** Every wave before and after a tuning. `level` is the one that came of it. */
export function TunedTable({ level, tuned }: { level: Level; tuned: Tuned }): ReactElement {
  return (
    <table className="tuned-table figures">
      {tuned.hasNewPlan && (
        <caption className="note">The plan changed too, so a margin does not follow the health alone.</caption>
      )}
      <thead>
        <tr>
          {['Wave', 'Health', 'Margin'].map((title) => (
            <th key={title} scope="col">
              {title}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {tuned.waves.map(({ id, scale, before, after, miss }, i) => (
          <tr key={id}>
            <th scope="row" title={waveName(level, level.waves[i]!)}>
              {i + 1}
              {miss && (
                <span className="warning" role="img" aria-label="missed" title={miss}>
                  <Icon icon={TriangleAlert} size={12} />
                </span>
              )}
            </th>
            <td>{changeOfHealth(scale)}</td>
            <td>
              {shortMargin(before)} → {shortMargin(after)}
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
