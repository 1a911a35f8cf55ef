import type { Point } from '../geometry.ts';
import type { SelectableKind } from '../kinds/index.ts';
import type { Level } from '../schema.ts';
import { counted } from '../wording.ts';

export interface Problem {
  code: string;
  severity: 'error' | 'warning';
  text: string;
  /** What a click selects. The level's own id is empty. */
  subject: { kind: SelectableKind | 'level'; id: string };
  /** Where to mark the map. */
  at?: Point;
  /** The keys and indexes that lead to the value in a file. */
  place: (string | number)[];
  fix?: { label: string; apply: (level: Level) => Level };
}

export type Where = Pick<Problem, 'subject' | 'at' | 'place'>;
export type Check = (level: Level) => Problem[];

interface Rule<Case> extends Pick<Problem, 'code' | 'severity'> {
  /** Must take time in step with the level's size. */
  find: (level: Level) => Case[];
  /** Runs only for the cases that are listed. */
  describe: (found: Case, level: Level) => Where & Pick<Problem, 'text' | 'fix'>;
}

const MOST_LISTED = 100;

export function defineCheck<Case>({ code, severity, find, describe }: Rule<Case>): Check {
  return (level) => {
    const cases = find(level);
    const problems = cases.slice(0, MOST_LISTED).map((found) => ({ code, severity, ...describe(found, level) }));
    if (cases.length <= MOST_LISTED) return problems;
    const { text, subject, place } = describe(cases[MOST_LISTED]!, level);
    const rest = counted(cases.length - MOST_LISTED, 'more problem');
    return [...problems, { code, severity, subject, place, text: `${rest} like this: ${text}` }];
  };
}
