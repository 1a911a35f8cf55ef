import { useMemo, useState, type ReactNode } from 'react';
import type { Purpose } from '../../formats/share/link.ts';
import type { Level } from '../../level/schema.ts';
import { useLevel } from '../editorContext.ts';
import { SwitchField } from '../fields/choices.tsx';

/** The level to send, and the switch for its plans. Plans give the solution away, so by default a player gets none. */
export function usePlansChoice(purpose: Purpose): { level: Level; plansSwitch: ReactNode } {
  const whole = useLevel();
  const [choices, setChoices] = useState({ level: true, play: false });
  const withPlans = choices[purpose];
  const level = useMemo(() => (withPlans ? whole : { ...whole, plans: [] }), [whole, withPlans]);
  const choose = (choice: boolean): void => setChoices({ ...choices, [purpose]: choice });
  const plansSwitch = whole.plans?.length ? (
    <SwitchField label="With plans" value={withPlans} onChange={choose} />
  ) : null;
  return { level, plansSwitch };
}
