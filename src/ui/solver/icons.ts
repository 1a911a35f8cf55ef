import { Crown, Dices, ListPlus, Moon, ShieldCheck, Tag, Zap, type IconNode } from 'lucide';
import type { Finding } from '../../balance/solver/findings.ts';

export const TOPIC_ICONS: Record<Finding['topic'], IconNode> = {
  level: ShieldCheck,
  better: ListPlus,
  spike: Zap,
  dull: Moon,
  careless: Dices,
  alone: Crown,
  unused: Tag,
};
