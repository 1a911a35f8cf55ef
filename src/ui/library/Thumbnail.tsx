import { useEffect, useRef, type ReactElement } from 'react';
import type { Level } from '../../level/schema.ts';
import { useSession } from '../session/context.ts';
import './library.css';

const SIZE = { width: 400, height: 250 };

interface Props {
  load: () => Promise<Level | undefined>;
  /** The most pixels that are drawn. */
  size?: typeof SIZE;
}

/** A small picture of a level, loaded and drawn when it scrolls into view. */
export function Thumbnail({ load, size = SIZE }: Props): ReactElement {
  const session = useSession();
  const frame = useRef<HTMLSpanElement>(null);
  useEffect(() => {
    const element = frame.current!;
    let wanted = true;
    const cellPixels = ({ grid }: Level): number => Math.min(size.width / grid.width, size.height / grid.height);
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
  }, [session, load, size]);
  return <span ref={frame} className="thumbnail" />;
}
