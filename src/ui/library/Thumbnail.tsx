import { useEffect, useRef, type ReactElement } from 'react';
import type { Level } from '../../level/schema.ts';
import { useSession } from '../session/context.ts';

const SIZE = { width: 400, height: 250 };
const cellPixels = ({ grid }: Level): number => Math.min(SIZE.width / grid.width, SIZE.height / grid.height);

/** A small picture of a level, loaded and drawn when it scrolls into view. */
export function Thumbnail({ load }: { load: () => Promise<Level | undefined> }): ReactElement {
  const session = useSession();
  const frame = useRef<HTMLSpanElement>(null);
  useEffect(() => {
    const element = frame.current!;
    let wanted = true;
    const draw = async (): Promise<void> => {
      const level = await load();
      const canvas = level && (await session.renderPicture(level, cellPixels(level), false));
      if (wanted) element.replaceChildren(canvas ?? 'Cannot be shown');
    };
    const observer = new IntersectionObserver((entries) => {
      if (!entries.some((entry) => entry.isIntersecting)) return;
      observer.disconnect();
      session.attempt(draw());
    });
    observer.observe(element);
    return () => {
      wanted = false;
      observer.disconnect();
    };
  }, [session, load]);
  return <span ref={frame} className="thumbnail" />;
}
