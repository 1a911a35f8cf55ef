import { useEffect } from 'react';

// Waves, groups and steps are the options of list boxes.

/** An element's id, which any item's id is safe in. */
export function optionId(kind: string, id: string): string {
  return `${kind}-${Array.from(id, (letter) => letter.codePointAt(0)!.toString(36)).join('.')}`;
}

/** Scrolls to an option when it becomes the active one. One under the pointer must not slide away from it. */
export function useOptionInView(id: string | undefined): void {
  useEffect(() => {
    const option = id ? document.getElementById(id) : null;
    if (option && !option.matches(':hover')) option.scrollIntoView({ block: 'nearest', inline: 'nearest' });
  }, [id]);
}
