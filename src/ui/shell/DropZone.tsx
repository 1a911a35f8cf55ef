import { FileUp } from 'lucide';
import { useLayoutEffect, useState, type ReactElement } from 'react';
import { Icon } from '../primitives/Icon.tsx';

/** Takes files dropped anywhere on the window. */
export function DropZone({ onFiles }: { onFiles: (transfer: DataTransfer) => void }): ReactElement | null {
  const [hovering, setHovering] = useState(false);
  useLayoutEffect(() => {
    const handle = (event: DragEvent): void => {
      if (!event.dataTransfer?.types.includes('Files')) return;
      event.preventDefault();
      setHovering(event.type === 'dragleave' ? event.relatedTarget !== null : event.type !== 'drop');
      if (event.type === 'drop') onFiles(event.dataTransfer);
    };
    const listening = new AbortController();
    // A browser refuses a drop on an element that it has only just entered, unless `dragenter` accepts it.
    for (const type of ['dragenter', 'dragover', 'dragleave', 'drop'] as const)
      window.addEventListener(type, handle, { signal: listening.signal });
    return () => listening.abort();
  }, [onFiles]);

  if (!hovering) return null;
  return (
    <div className="drop-zone">
      <Icon icon={FileUp} size={32} />
      Drop to open
    </div>
  );
}
