import type { Editor } from '../../editor/Editor.ts';
import { PANELS, showPanel } from '../../editor/panels.ts';
import { readSetting, writeSetting } from '../../storage/settings.ts';

/** Starts with the panels folded as they were left, and remembers each change. */
export function followPanels(editor: Editor): void {
  const first = { ...editor.chrome.getState().panels };
  for (const name of PANELS) {
    const stored = readSetting(`panel:${name}`);
    if (stored === 'folded' || stored === 'aside') first[name] = stored;
  }
  editor.chrome.setState({ panels: first });
  editor.chrome.subscribe(({ panels, asksForName }, before) => {
    if (panels !== before.panels) for (const name of PANELS) writeSetting(`panel:${name}`, panels[name]);
    // A new item's name is typed in the inspector.
    if (asksForName) showPanel(editor, 'inspector');
  });
}
