import { createStore } from 'zustand/vanilla';

/** Counts what calls for a redraw from outside the editor's state, such as an image or a font arriving. */
export const redraws = createStore(() => ({ count: 0 }));

export function requestRedraw(): void {
  redraws.setState(({ count }) => ({ count: count + 1 }));
}
