import { ArrowBigUp, Coins, FastForward, ShieldAlert, ShieldCheck, ShieldQuestionMark, ShieldX } from 'lucide';
import type { ReactElement } from 'react';
import { useStore } from 'zustand';
import { isFresh, type PlanResult } from '../../editor/PlanResults.ts';
import type { Level, Plan, Step } from '../../level/schema.ts';
import { findItem } from '../../level/items.ts';
import { useEditor, useEditorState } from '../editorContext.ts';
import { Icon } from '../primitives/Icon.tsx';
import { TowerIcon } from '../primitives/itemIcons.tsx';
import './plans.css';

export const VERDICT_ICONS = {
  overspent: ShieldAlert,
  lost: ShieldX,
  unfinished: ShieldQuestionMark,
  holds: ShieldCheck,
};

/** A plan's latest result, and whether the level has changed since. */
export function usePlanResult(id: string): { result: PlanResult | undefined; stale: boolean } {
  const result = useStore(useEditor().figures.plans.store, (results) => results.get(id));
  const stale = useEditorState(({ level, guestPlan }) => {
    const plan = guestPlan?.id === id ? guestPlan : findItem(level, 'plan', id);
    return !plan || !isFresh(result, level, plan);
  });
  return { result, stale };
}

export function PlanVerdict({ plan }: { plan: Plan }): ReactElement {
  const { result, stale } = usePlanResult(plan.id);
  if (!result) return <span className="muted">…</span>;
  const { look, title, cause } = result.finding;
  return (
    <span className={`plan-verdict verdict ${look}`} title={cause} data-stale={stale || undefined}>
      <Icon icon={VERDICT_ICONS[look]} size={13} />
      {title}
    </span>
  );
}

export function StepIcon({ level, step }: { level: Level; step: Step }): ReactElement {
  const isTower = step.do === 'build' || step.do === 'upgrade';
  return (
    <span className={`step-icon ${step.do}`}>
      {isTower ? (
        <TowerIcon level={level} typeId={step.type ?? ''} />
      ) : (
        <Icon icon={step.do === 'sell' ? Coins : FastForward} size={14} />
      )}
      {step.do === 'upgrade' && <Icon icon={ArrowBigUp} size={12} />}
    </span>
  );
}
