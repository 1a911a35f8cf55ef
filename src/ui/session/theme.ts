import type { Editor } from '../../editor/Editor.ts';
import { readSetting, writeSetting } from '../../storage/settings.ts';

/** Starts in the chosen theme, or else the system's, and keeps the page in step with the editor's. */
export function followTheme(editor: Editor): void {
  const stored = readSetting('theme');
  const system = matchMedia('(prefers-color-scheme: light)').matches ? 'light' : 'dark';
  const first = stored === 'light' || stored === 'dark' ? stored : system;
  editor.chrome.setState({ theme: first });
  document.documentElement.dataset['theme'] = first;
  editor.chrome.subscribe(({ theme }, before) => {
    if (theme === before.theme) return;
    document.documentElement.dataset['theme'] = theme;
    writeSetting('theme', theme);
  });
}
