import { useMemo, useState, type KeyboardEvent, type PointerEvent, type RefObject } from 'react';
import { clamp } from '../../level/geometry.ts';
import { trackPointer } from '../primitives/trackPointer.ts';
import { useProjectStorage } from '../project/useProject.ts';
import { withPlaced } from './edits.ts';

export const ROW_HEIGHT = matchMedia('(max-height: 760px)').matches ? 48 : 64;
/** How near an end of the list a drag starts to scroll it. */
const EDGE = 32;
const KEY_STEPS: Record<string, number> = { ArrowUp: -1, ArrowDown: 1, Home: -Infinity, End: Infinity };

type Place = { file: string; index: number };
type Drag = Place & { top: number };

export interface Grip {
  press(event: PointerEvent, place: Place): void;
  key(event: KeyboardEvent, place: Place): void;
}

export interface Reorder {
  grip: Grip;
  drag: Drag | undefined;
  /** Where a row is drawn, as the others make room for the one that is dragged. */
  topOf(index: number): number;
  /** The last move, for a screen reader. */
  said: string;
}

export function useReorder(
  scroller: RefObject<HTMLElement | null>,
  count: number,
  onMoved: (file: string) => void,
): Reorder {
  const storage = useProjectStorage();
  const [drag, setDrag] = useState<Drag>();
  const [said, setSaid] = useState('');

  const grip = useMemo((): Grip => {
    const move = ({ file, index }: Place, to: number): void => {
      if (to === index || !storage.copy.project.value.levels.includes(file)) return;
      storage.change((copy) => withPlaced(copy, file, to));
      setSaid(`Moved to place ${to + 1} of ${count}.`);
      onMoved(file);
    };
    return {
      key(event, place) {
        const step = KEY_STEPS[event.key];
        if (step === undefined) return;
        event.preventDefault();
        move(place, clamp(place.index + step, 0, count - 1));
      },
      press(press, place) {
        const list = scroller.current!;
        const start = place.index * ROW_HEIGHT - list.scrollTop - press.clientY;
        const ending = new AbortController();
        let y = NaN;
        let top = place.index * ROW_HEIGHT;
        const follow = (): void => {
          top = clamp(start + y + list.scrollTop, 0, (count - 1) * ROW_HEIGHT);
          setDrag((last) => (last?.top === top ? last : { ...place, top }));
        };
        const scrollAtEdge = (): void => {
          if (ending.signal.aborted) return;
          const box = list.getBoundingClientRect();
          list.scrollTop += clamp((y - clamp(y, box.top + EDGE, box.bottom - EDGE)) / 3, -EDGE, EDGE);
          follow();
          requestAnimationFrame(scrollAtEdge);
        };
        const stop = (): void => {
          ending.abort();
          setDrag(undefined);
        };
        // Escape would close the dialog.
        const escape = (event: globalThis.KeyboardEvent): void => {
          if (event.key !== 'Escape') return;
          event.stopPropagation();
          stop();
        };
        trackPointer(press, {
          move(_by, { clientY }) {
            if (ending.signal.aborted) return;
            const isFirst = Number.isNaN(y);
            y = clientY;
            if (!isFirst) return follow();
            window.addEventListener('keydown', escape, { capture: true, signal: ending.signal });
            scrollAtEdge();
          },
          end(outcome) {
            if (outcome === 'drop' && !ending.signal.aborted) move(place, Math.round(top / ROW_HEIGHT));
            stop();
          },
        });
      },
    };
  }, [storage, scroller, count, onMoved]);

  const topOf = (index: number): number => {
    if (!drag) return index * ROW_HEIGHT;
    if (index === drag.index) return drag.top;
    const among = index > drag.index ? index - 1 : index;
    return (among >= Math.round(drag.top / ROW_HEIGHT) ? among + 1 : among) * ROW_HEIGHT;
  };
  return { grip, drag, topOf, said };
}
