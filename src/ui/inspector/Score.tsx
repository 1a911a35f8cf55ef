import type { ReactElement } from 'react';
import type { Outcome } from '../../balance/fight.ts';
import { shownPlan } from '../../editor/plans.ts';
import type { PlanTower } from '../../level/planTowers.ts';
import { figure } from '../../level/wording.ts';
import { useEditorState, useLevel } from '../editorContext.ts';
import { Note } from '../primitives/Section.tsx';
import { useBattle } from '../timeline/useFigures.ts';
import { Facts } from './Facts.tsx';

type Towers = Outcome['towers'];

function total(towers: Towers, key: 'kills' | 'damage'): number {
  return towers.reduce((sum, tower) => sum + tower[key], 0);
}

/** What the towers that pass a test did in the preview's battle. */
function TowersScore({ counts }: { counts: (tower: Towers[number]) => boolean }): ReactElement {
  const { value: battle, stale } = useBattle();
  const all = battle?.towers ?? [];
  const towers = all.filter(counts);
  const [damage, allDamage] = [total(towers, 'damage'), total(all, 'damage')];
  const share = all.length > towers.length && allDamage > 0;
  return (
    <>
      <Facts
        stale={stale}
        facts={{
          Kills: figure(total(towers, 'kills')),
          'Damage dealt': figure(damage),
          ...(share && { 'Share of all damage': `${figure((damage / allDamage) * 100, 0)}%` }),
        }}
      />
      {!stale && towers.length === 1 && damage === 0 && <Note>It harms no enemy. Try another place or type.</Note>}
    </>
  );
}

export function StartingScore({ ids }: { ids: string[] }): ReactElement {
  const wanted = new Set(ids);
  return <TowersScore counts={({ id, step }) => step < 0 && wanted.has(id)} />;
}

/** Of the towers that end the battle as one of these types, whether they start it or a plan builds them. */
export function TypeScore({ ids }: { ids: string[] }): ReactElement {
  const { towers } = useLevel();
  const isPlanning = useEditorState((state) => shownPlan(state) !== undefined);
  const { value: battle } = useBattle();
  const counts = ({ type }: { type: string }): boolean => ids.includes(type);
  if (isPlanning ? battle?.towers.some(counts) : towers.some(counts)) return <TowersScore counts={counts} />;
  return <Note>{isPlanning ? 'No tower of this plan ends as one.' : 'None placed yet.'}</Note>;
}

export function StepScore({ tower: { starting, steps } }: { tower: PlanTower }): ReactElement {
  return starting ? <StartingScore ids={[starting.id]} /> : <TowersScore counts={({ step }) => step === steps[0]} />;
}
