import { defaultRangeExtractor, useVirtualizer } from '@tanstack/react-virtual';
import {
  useCallback,
  useEffect,
  useImperativeHandle,
  useLayoutEffect,
  useRef,
  useState,
  type CSSProperties,
  type ReactElement,
  type Ref,
} from 'react';
import { useSaveState } from '../session/context.ts';
import './levelList.css';
import { LevelRow } from './LevelRow.tsx';
import type { Row } from './rows.ts';
import { useCampaign } from './useCampaign.ts';
import { ROW_HEIGHT, useReorder } from './useReorder.ts';

const COLUMNS = ['Level', 'Length', 'Problems', 'Verdict', 'Margin'];

export interface ListHandle {
  /** Scrolls to a level, and marks its row. */
  reveal(file: string): void;
}

interface Props {
  rows: readonly Row[];
  /** Whether these are all the levels. A part of them cannot be reordered. */
  isWhole: boolean;
  isFull: boolean;
  ref: Ref<ListHandle>;
}

/** Only the rows in view exist, so a long campaign appears as quickly as a short one. */
export function LevelList({ rows, isWhole, isFull, ref }: Props): ReactElement {
  const campaign = useCampaign();
  const open = useSaveState().id;
  const scroller = useRef<HTMLDivElement>(null);
  const [revealed, setRevealed] = useState({ file: open, isMarked: false });
  const [focused, setFocused] = useState<string>();
  const keepInView = useCallback((file: string) => setRevealed({ file, isMarked: false }), []);
  const reorder = useReorder(scroller, rows.length, keepInView);
  const indexOf = (wanted: string | undefined): number => rows.findIndex(({ file }) => file === wanted);
  // A row that went out of existence would take the focus, or the drag, with it.
  const held = [indexOf(focused), indexOf(reorder.drag?.file)].filter((index) => index >= 0);
  // oxlint-disable-next-line react/incompatible-library -- nothing here is memoized by a compiler
  const list = useVirtualizer({
    count: rows.length,
    getScrollElement: () => scroller.current,
    estimateSize: () => ROW_HEIGHT,
    overscan: 2,
    rangeExtractor: (range) => [...new Set([...defaultRangeExtractor(range), ...held])].toSorted((a, b) => a - b),
  });
  useImperativeHandle(ref, () => ({ reveal: (file) => setRevealed({ file, isMarked: true }) }), []);
  const shown = useRef<typeof revealed>(undefined);
  useLayoutEffect(() => {
    const index = indexOf(revealed.file);
    if (shown.current === revealed || index < 0) return;
    shown.current = revealed;
    const { scrollTop, clientHeight } = scroller.current!;
    const top = index * ROW_HEIGHT;
    scroller.current!.scrollTop = Math.min(top, Math.max(scrollTop, top + ROW_HEIGHT - clientHeight));
  });

  const { startIndex = 0, endIndex = 0 } = list.range ?? {};
  const inView = JSON.stringify(rows.slice(startIndex, endIndex + 1).map(({ file }) => file));
  useEffect(() => {
    campaign.watch(JSON.parse(inView) as string[]);
    return () => campaign.watch(undefined);
  }, [campaign, inView]);

  return (
    <div className="level-list" style={{ '--row': `${ROW_HEIGHT}px` } as CSSProperties}>
      <div role="table" aria-label="Levels" aria-rowcount={rows.length + 1}>
        <div role="row" className="level-head" aria-rowindex={1}>
          {COLUMNS.map((name) => (
            <span key={name} role="columnheader">
              {name}
            </span>
          ))}
          <span role="columnheader">
            <span className="unseen">Actions</span>
          </span>
        </div>
        <div ref={scroller} role="rowgroup" className="level-rows" data-dragging={reorder.drag && ''}>
          <div style={{ height: list.getTotalSize() }}>
            {list.getVirtualItems().map(({ index }) => {
              const row = rows[index]!;
              return (
                <div
                  key={row.file}
                  role="row"
                  className="level-row"
                  aria-rowindex={index + 2}
                  aria-current={row.file === open || undefined}
                  data-changed={row.was && ''}
                  data-marked={(revealed.isMarked && revealed.file === row.file) || undefined}
                  data-dragged={reorder.drag?.file === row.file || undefined}
                  style={{ height: ROW_HEIGHT, translate: `0 ${reorder.topOf(index)}px` }}
                  onFocus={() => setFocused(row.file)}
                >
                  <LevelRow {...row} isFull={isFull} grip={isWhole ? reorder.grip : undefined} />
                </div>
              );
            })}
          </div>
        </div>
      </div>
      {rows.length === 0 && <p className="empty">No levels yet. Add one, or drop level files on this window.</p>}
      <span className="unseen" aria-live="polite">
        {reorder.said}
      </span>
    </div>
  );
}
