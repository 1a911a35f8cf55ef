import { ArrowBigUpDash, Hammer } from 'lucide';
import type { ReactElement, ReactNode } from 'react';
import { refundOf, type TowerState } from '../../battle/internal.ts';
import { build, sell, upgrade } from '../../editor/playtest/building.ts';
import { towerLook } from '../../level/looks.ts';
import { upgradesFrom } from '../../level/planTowers.ts';
import type { TowerType } from '../../level/schema.ts';
import { counted, figure, nameOf } from '../../level/wording.ts';
import { Gold } from '../primitives/Gold.tsx';
import { TowerEmblem } from '../primitives/itemIcons.tsx';
import { useGame } from './context.ts';
import { Control } from './Control.tsx';
import { showOnHover } from './Shop.tsx';
import { towerTraits } from './traits.ts';

const FIGURES = [
  ['damage', 'damage', 'damage'],
  ['rate', 'shot a second', 'shots a second'],
  ['range', 'cell of range', 'cells of range'],
] as const;

/** `next` is what an upgrade would make of it. */
function TypeCard({
  type,
  next,
  note,
  children,
}: {
  type: TowerType;
  next?: TowerType;
  note?: string;
  children?: ReactNode;
}): ReactElement {
  const { level } = useGame();
  const [traits, nextTraits] = [type, next ?? type].map((each) => towerTraits(each).join(' · '));
  return (
    <>
      <div className="game-card-head">
        <TowerEmblem look={towerLook(level, type.id)} size={20} />
        <h2 className="clip-text">{nameOf(type)}</h2>
        <span className="note">{note}</span>
      </div>
      <ul className="game-figures figures">
        {FIGURES.map(([key, one, many]) => (
          <li key={key}>
            <b>
              {figure(type[key])}
              {next && next[key] !== type[key] && <span className="next"> → {figure(next[key])}</span>}
            </b>{' '}
            <small>{(next ?? type)[key] === 1 ? one : many}</small>
          </li>
        ))}
      </ul>
      <div className="game-actions">{children}</div>
      <p className="note">{traits}</p>
      {next && nextTraits !== traits && (
        <p className="note next">
          → {nameOf(next)}: {nextTraits || 'None of this'}
        </p>
      )}
    </>
  );
}

function TowerCard({ tower }: { tower: Readonly<TowerState> }): ReactElement {
  const { playtest, level, game, hoveredType } = useGame();
  const type = playtest.typeOf(tower);
  const upgrades = upgradesFrom(level, type);
  const refund = refundOf(tower.paid, playtest.setup.refund);
  const sellButton = (
    <Control label={`Sell for ${figure(refund)} gold`} keys="S" onClick={() => sell(playtest)}>
      <span className="label">Sell</span>
      <Gold amount={refund} sign="+" />
    </Control>
  );
  if (!type) return <div className="game-actions">{sellButton}</div>;
  const next = upgrades.find((each) => each === hoveredType) ?? (upgrades.length === 1 ? upgrades[0] : undefined);
  return (
    <TypeCard type={type} next={next} note={counted(tower.kills, 'kill')}>
      {upgrades.map((to, i) => (
        <Control
          key={i}
          label={`Upgrade to ${nameOf(to)} for ${figure(to.cost)} gold`}
          icon={ArrowBigUpDash}
          keys={i === 0 ? 'U' : undefined}
          look={to.cost > game.gold ? 'plain' : 'primary'}
          data-dear={to.cost > game.gold || undefined}
          {...showOnHover(playtest, to)}
          onClick={() => upgrade(playtest, to)}
        >
          <span className="label clip-text">{nameOf(to)}</span>
          <Gold amount={to.cost} />
        </Control>
      ))}
      {/* It keeps its place, so that one click too many on the last upgrade does not sell the tower. */}
      {upgrades.length === 0 && <Control label="No further upgrade" disabled />}
      {sellButton}
    </TypeCard>
  );
}

function Contents(): ReactElement {
  const { playtest, level, game, heldType, hoveredType, place } = useGame();
  const tower = playtest.selectedTower;
  const isUpgrade = tower && upgradesFrom(level, playtest.typeOf(tower)).some((type) => type === hoveredType);
  const type = hoveredType ?? heldType;
  if (tower && (!hoveredType || isUpgrade)) return <TowerCard tower={tower} />;
  if (!type)
    return (
      <p className="muted game-idle">
        Choose a tower and a place for it. Select one that stands to upgrade or sell it.
      </p>
    );
  return (
    <TypeCard type={type}>
      {place && !tower && type === heldType && (
        <Control
          label={`Build ${nameOf(type)} for ${figure(type.cost)} gold`}
          icon={Hammer}
          keys="Enter"
          look={type.cost > game.gold ? 'plain' : 'primary'}
          data-dear={type.cost > game.gold || undefined}
          onClick={() => build(playtest, type, place)}
        >
          <span className="label">Build here</span>
          <Gold amount={type.cost} />
        </Control>
      )}
    </TypeCard>
  );
}

/** The selected tower, or the type in hand. */
export function Details(): ReactElement {
  return (
    <section className="game-details" aria-label="Details">
      <Contents />
    </section>
  );
}
