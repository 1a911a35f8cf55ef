import { useEffect, useRef, type RefObject } from 'react';
import { useStore } from 'zustand';
import { itemsOf } from '../../level/items.ts';
import { idsOf } from '../../level/kinds/lists.ts';
import { useEditor, useSettledLevel } from '../editorContext.ts';

const LISTED = ['path', 'wave', 'enemy', 'towerType', 'plan', 'marker'] as const;

/** Scrolls to the rows that an edit adds, selected or not. If it adds to several lists, the first one counts. */
export function useNewRowsInView(sidebar: RefObject<HTMLElement | null>): void {
  const level = useSettledLevel();
  const openings = useStore(useEditor().view, (view) => view.openings);
  const seen = useRef({ level, openings });
  useEffect(() => {
    const before = seen.current;
    seen.current = { level, openings };
    const kind = LISTED.find((each) => itemsOf(level, each).length > itemsOf(before.level, each).length);
    if (!kind || openings !== before.openings) return;
    const old = new Set(idsOf(itemsOf(before.level, kind)));
    const ids = idsOf(itemsOf(level, kind)).filter((id) => !old.has(id));
    const added = new Set(ids.map((id) => `${kind}:${id}`));
    const shown = [...sidebar.current!.querySelectorAll<HTMLElement>('[data-item]')].filter((row) =>
      added.has(row.dataset.item!),
    );
    // Where they do not all fit, the first is the one to see.
    for (const row of [shown.at(-1), shown[0]]) row?.scrollIntoView({ block: 'nearest' });
  }, [sidebar, level, openings]);
}
