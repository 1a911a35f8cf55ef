import { Star } from 'lucide';
import type { ReactElement } from 'react';
import { bestAgainst, matchup, type Matchup, type Measure, type Obstacle } from '../../balance/matchups.ts';
import { enemyLook, towerLook } from '../../level/looks.ts';
import type { Enemy, Level, TowerType } from '../../level/schema.ts';
import { goldToReach } from '../../level/upgrades.ts';
import { counted, figure, nameOf, namesOf } from '../../level/wording.ts';
import { useEditor } from '../editorContext.ts';
import { Icon } from '../primitives/Icon.tsx';
import { EnemyIcon, TowerIcon } from '../primitives/itemIcons.tsx';

const OBSTACLES: Record<Obstacle, string> = {
  'cannot hit': 'Cannot hit',
  'never fires': 'Never fires',
  'no damage': 'No damage',
  immune: 'Immune',
  'cannot pierce': 'Cannot pierce',
  outhealed: 'Heals faster',
};

/** A small figure keeps two digits, so that it never reads as 0. */
const isSmall = (value: number): boolean => value > 0 && value < 0.1;

const TEXTS: Record<Measure, (value: number) => string> = {
  damagePerGold: (value) =>
    value === Infinity ? 'Free' : `${isSmall(value) ? value.toPrecision(2) : value.toFixed(2)} per gold`,
  damageASecond: (value) => `${isSmall(value) ? value.toPrecision(2) : figure(value, 1)}/s`,
  shotsToKill: (value) => counted(value, 'shot'),
};

function Cell({ figures, measure, isBest }: { figures: Matchup; measure: Measure; isBest: boolean }): ReactElement {
  if (figures.obstacle) return <td className="muted">{OBSTACLES[figures.obstacle]}</td>;
  const others = (Object.keys(TEXTS) as Measure[]).filter((other) => other !== measure);
  return (
    <td className={isBest ? 'best figures' : 'figures'}>
      <span className="lead">
        {TEXTS[measure](figures[measure])}
        {isBest && (
          <span role="img" aria-label="Best">
            <Icon icon={Star} size={11} />
          </span>
        )}
      </span>{' '}
      <span className="note">{others.map((other) => TEXTS[other](figures[other])).join(' · ')}</span>
    </td>
  );
}

interface Props {
  level: Level;
  /** All that compete to be the best, on this page or not. */
  rivals: readonly TowerType[];
  types: readonly TowerType[];
  enemies: readonly Enemy[];
  measure: Measure;
}

export function MatchupTable({ level, rivals, types, enemies, measure }: Props): ReactElement {
  const editor = useEditor();
  const best = enemies.map((enemy) => bestAgainst(level, rivals, enemy, measure));
  const heading = (
    kind: 'enemy' | 'towerType',
    item: Enemy | TowerType,
    icon: ReactElement,
    detail: string,
  ): ReactElement => (
    <button
      type="button"
      title={`Edit ${nameOf(item)}`}
      onClick={() => {
        editor.showDialog(null);
        editor.select(kind, [item.id]);
      }}
    >
      {icon}
      <span className="clip-text">{nameOf(item)}</span> <span className="note figures">{detail}</span>
    </button>
  );
  const priceOf = ({ id, cost }: TowerType): string => {
    const paid = goldToReach(level).get(id)!;
    return `${figure(paid)} gold${paid > Math.max(0, cost) ? ' in all' : ''}`;
  };
  return (
    <div className="matchup-table">
      <table aria-label="Tower types against enemies">
        <thead>
          <tr>
            <td />
            {enemies.map((enemy) => (
              <th key={enemy.id} scope="col">
                {heading(
                  'enemy',
                  enemy,
                  <EnemyIcon look={enemyLook(enemy, level.enemies.indexOf(enemy))} />,
                  `${figure(enemy.health)} hp`,
                )}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {types.map((type) => (
            <tr key={type.id} className={towerLook(level, type.id).rank > 0 ? 'upgrade' : undefined}>
              <th scope="row">
                {heading('towerType', type, <TowerIcon level={level} typeId={type.id} />, priceOf(type))}
              </th>
              {enemies.map((enemy, i) => (
                <Cell
                  key={enemy.id}
                  figures={matchup(level, type, enemy)}
                  measure={measure}
                  isBest={best[i]!.includes(type)}
                />
              ))}
            </tr>
          ))}
        </tbody>
        <tfoot>
          <tr>
            <th scope="row">
              <Icon icon={Star} size={11} /> Best
            </th>
            {enemies.map((enemy, i) => (
              <td key={enemy.id}>{namesOf(best[i]!, 'tower type') || 'None can kill it'}</td>
            ))}
          </tr>
        </tfoot>
      </table>
    </div>
  );
}
