import { useEffect, useRef, type MouseEvent, type ReactElement } from 'react';
import type { Point } from '../../level/geometry.ts';
import type { Level } from '../../level/schema.ts';
import { useSession } from '../session/context.ts';

interface PictureProps {
  level: Level;
  cellPixels: number;
  marked: boolean;
  label?: string;
  onCell?: (cell: Point) => void;
}

/** A level drawn whole, and scaled down to fit. */
export function LevelPicture({ level, cellPixels, marked, label = 'Preview', onCell }: PictureProps): ReactElement {
  const session = useSession();
  const frame = useRef<HTMLDivElement>(null);
  // Whoever picks cells needs to see which are road.
  const tileView = onCell && 'uses';
  useEffect(() => {
    let wanted = true;
    session.attempt(
      session
        .renderPicture(level, cellPixels, marked, tileView)
        .then((canvas) => wanted && frame.current?.replaceChildren(canvas)),
    );
    return () => {
      wanted = false;
    };
  }, [session, level, cellPixels, marked, tileView]);

  const click = ({ target, clientX, clientY }: MouseEvent): void => {
    if (!(target instanceof HTMLCanvasElement)) return;
    const { left, top, width, height } = target.getBoundingClientRect();
    onCell?.({
      x: Math.floor(((clientX - left) / width) * level.grid.width),
      y: Math.floor(((clientY - top) / height) * level.grid.height),
    });
  };
  return (
    <div
      ref={frame}
      className={onCell ? 'level-picture pickable' : 'level-picture'}
      role="img"
      aria-label={label}
      onClick={click}
    />
  );
}
