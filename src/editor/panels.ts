import type { Chrome } from './chrome.ts';
import type { Editor } from './Editor.ts';

export const PANELS = ['sidebar', 'inspector', 'timeline'] as const;

export type PanelName = (typeof PANELS)[number];

type PanelState = Chrome['panels'][PanelName];

function setPanels(editor: Editor, names: readonly PanelName[], state: PanelState): void {
  const panels = { ...editor.chrome.getState().panels };
  if (names.every((name) => panels[name] === state)) return;
  for (const name of names) panels[name] = state;
  editor.chrome.setState({ panels });
}

function panelsThatAre(editor: Editor, state: PanelState): PanelName[] {
  return PANELS.filter((name) => editor.chrome.getState().panels[name] === state);
}

export function isPanelShown(editor: Editor, name: PanelName): boolean {
  return editor.chrome.getState().panels[name] === 'shown';
}

export function showPanel(editor: Editor, name: PanelName, isShown = true): void {
  setPanels(editor, [name], isShown ? 'shown' : 'folded');
}

export function togglePanel(editor: Editor, name: PanelName): void {
  showPanel(editor, name, !isPanelShown(editor, name));
}

/** Puts a view in the timeline's panel, and unfolds that. */
export function showInDock(editor: Editor, dock: Chrome['dock']): void {
  editor.chrome.setState({ dock });
  showPanel(editor, 'timeline');
}

export function isMapAlone(editor: Editor): boolean {
  return panelsThatAre(editor, 'shown').length === 0;
}

/** Brings back the panels that it put aside, or all of them if each was folded by hand. */
export function toggleMapAlone(editor: Editor): void {
  const aside = panelsThatAre(editor, 'aside');
  if (isMapAlone(editor)) setPanels(editor, aside.length > 0 ? aside : PANELS, 'shown');
  else setPanels(editor, panelsThatAre(editor, 'shown'), 'aside');
}
