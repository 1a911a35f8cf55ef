import { Coins } from 'lucide';
import type { ReactElement } from 'react';
import { figure } from '../../level/wording.ts';
import { Icon } from './Icon.tsx';
import './gold.css';

export function Gold({ amount, sign = '' }: { amount: number; sign?: string }): ReactElement {
  return (
    <span className="price figures">
      <Icon icon={Coins} size={12} />
      {sign}
      {figure(amount)}
    </span>
  );
}
