import type { ReactElement } from 'react';
import type { SheetKind } from '../../formats/sheets/columns.ts';
import type { Level } from '../../level/schema.ts';
import { counted, nameOf } from '../../level/wording.ts';
import { Note, Section } from '../primitives/Section.tsx';

type Lists = Pick<Level, SheetKind>;

const MOST_NAMED = 6;

/** Each list that has something: how many, and the first few. */
export function listsIn({ waves, enemies, towerTypes }: Lists): { count: string; sample: string }[] {
  const names = new Map(enemies.map((enemy) => [enemy.id, nameOf(enemy)]));
  const sent = waves.map(({ groups }) =>
    groups
      .slice(0, MOST_NAMED)
      .map(({ count, endless, enemy }) => `${endless ? '∞' : count} × ${names.get(enemy) ?? enemy}`)
      .join(' + '),
  );
  const lists: [string[], string, string?][] = [
    [sent, 'wave'],
    [enemies.map(nameOf), 'enemy', 'enemies'],
    [towerTypes.map(nameOf), 'tower type'],
  ];
  return lists
    .filter(([items]) => items.length > 0)
    .map(([items, ...nouns]) => ({
      count: counted(items.length, ...nouns),
      sample:
        items
          .slice(0, MOST_NAMED)
          .map((item) => item || 'no groups')
          .join(', ') + (items.length > MOST_NAMED ? ` and ${items.length - MOST_NAMED} more` : ''),
    }));
}

/** The waves, enemies and tower types that come with a home-made level. */
export function BroughtLists({ lists }: { lists: Lists }): ReactElement | null {
  const brought = listsIn(lists);
  return brought.length === 0 ? null : (
    <Section title="Also in the file">
      {brought.map(({ count, sample }) => (
        <div key={count}>
          {count} <Note>{sample}</Note>
        </div>
      ))}
    </Section>
  );
}
