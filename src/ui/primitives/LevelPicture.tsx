import { useEffect, useMemo, useRef, type MouseEvent, type ReactElement } from 'react';
import { mapBox } from '../../level/edits/transform.ts';
import { boundsOf, cellAt, cornersOf, type Box, type Point } from '../../level/geometry.ts';
import { itemsOf } from '../../level/items.ts';
import type { Level } from '../../level/schema.ts';
import { onMap } from '../../level/tiles.ts';
import { useSession } from '../session/context.ts';

interface PictureProps {
  level: Level;
  /** Pixels a cell, for the map alone. Or the pixels that a preview fills, with any waypoints that lie off the map. */
  size: number | { width: number; height: number };
  marked: boolean;
  label?: string;
  onCell?: (cell: Point) => void;
}

/** The map, and a free cell around each waypoint that is off it. */
function previewedCells(level: Level): Box {
  const strays = itemsOf(level, 'waypoint')
    .map(cellAt)
    .filter((cell) => !onMap(level, cell));
  const around = strays.flatMap(({ x, y }) => [-1, 1].map((by) => ({ x: x + by, y: y + by })));
  return boundsOf([...cornersOf(mapBox(level)), ...around]);
}

/** A level drawn whole, and scaled down to fit. */
export function LevelPicture({ level, size, marked, label = 'Preview', onCell }: PictureProps): ReactElement {
  const session = useSession();
  const frame = useRef<HTMLDivElement>(null);
  // Whoever picks cells needs to see which are road.
  const tileView = onCell && 'uses';
  const isPreview = typeof size !== 'number';
  const cells = useMemo(() => (isPreview ? previewedCells(level) : mapBox(level)), [level, isPreview]);
  const [columns, rows] = [cells.right - cells.left + 1, cells.bottom - cells.top + 1];
  const cellPixels = isPreview ? Math.min(size.width / columns, size.height / rows) : size;
  useEffect(() => {
    let wanted = true;
    session.attempt(
      session
        .renderPicture(level, cellPixels, marked, isPreview ? { cells, tileView } : undefined)
        .then((canvas) => wanted && frame.current?.replaceChildren(canvas)),
    );
    return () => {
      wanted = false;
    };
  }, [session, level, cellPixels, marked, isPreview, cells, tileView]);

  const click = ({ target, clientX, clientY }: MouseEvent): void => {
    if (!(target instanceof HTMLCanvasElement)) return;
    const { left, top, width, height } = target.getBoundingClientRect();
    const cell = {
      x: cells.left + Math.floor(((clientX - left) / width) * columns),
      y: cells.top + Math.floor(((clientY - top) / height) * rows),
    };
    if (onMap(level, cell)) onCell?.(cell);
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
