import { copiedText, pasteCells } from '../../editor/sheet/clipboard.ts';
import type { Grid } from '../../editor/sheet/Grid.ts';
import { resetCells } from '../../editor/sheet/ranges.ts';

/** Browsers differ on which element hears of the clipboard when no text field has the focus. */
export function attachClipboard(grid: Grid, element: HTMLElement): () => void {
  const handle = (event: ClipboardEvent): void => {
    const data = event.clipboardData;
    if (!data || !element.contains(document.activeElement)) return;
    const text = data.getData('text/plain');
    // An open cell takes plain text as any field does, but not several cells.
    if (grid.state.draft && (event.type !== 'paste' || !/[\t\n]/.test(text.trim()))) return;
    event.preventDefault();
    if (event.type === 'paste') return pasteCells(grid, text);
    data.setData('text/plain', copiedText(grid));
    if (event.type === 'cut') resetCells(grid, 'Cut cells');
  };
  const listening = new AbortController();
  for (const type of ['copy', 'cut', 'paste'] as const)
    document.addEventListener(type, handle, { signal: listening.signal });
  return () => listening.abort();
}
