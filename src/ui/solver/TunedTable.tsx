import { TriangleAlert } from 'lucide';
import type { ReactElement } from 'react';
import type { Tuned } from '../../editor/solver/difficulty.ts';
import type { Level, Wave } from '../../level/schema.ts';
import { waveName } from '../../level/wording.ts';
import { Icon } from '../primitives/Icon.tsx';
import { shortMargin } from './marginScale.ts';

/** From the factors that were really set, which are rounded. */
function changeOfHealth(before: Wave, after: Wave): string {
  const total = ({ groups }: Wave): number => groups.reduce((sum, { healthFactor }) => sum + healthFactor, 0);
  const ratio = total(after) / total(before);
  return total(after) === total(before) ? 'same' : `×${Number(ratio.toPrecision(ratio < 1 ? 2 : 3))}`;
}

/** Every wave before and after a tuning. `level` is the one that came of it. */
export function TunedTable({ level, tuned }: { level: Level; tuned: Tuned }): ReactElement {
  return (
    <table className="tuned-table">
      <caption>Before and after tuning</caption>
      <thead>
        <tr>
          {['Wave', 'Health', 'Before', 'Target', 'After'].map((title) => (
            <th key={title} scope="col">
              {title}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {tuned.waves.map(({ id, before, target, after, miss }, i) => (
          <tr key={id}>
            <th scope="row" title={waveName(level, level.waves[i]!)}>
              {i + 1}
              {miss && (
                <span className="warning" role="img" aria-label="missed" title={miss}>
                  <Icon icon={TriangleAlert} size={12} />
                </span>
              )}
            </th>
            <td>{changeOfHealth(tuned.from.waves[i]!, level.waves[i]!)}</td>
            <td>{shortMargin(before)}</td>
            <td>{target === undefined ? 'none' : shortMargin(target)}</td>
            <td>{shortMargin(after)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
