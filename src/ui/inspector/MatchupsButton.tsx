import type { ReactElement } from 'react';
import { useEditorState } from '../editorContext.ts';
import { CommandButton } from '../primitives/CommandButton.tsx';

/** Appears once there is something to compare. */
export function MatchupsButton(): ReactElement | null {
  const hasBoth = useEditorState(({ level }) => level.enemies.length > 0 && level.towerTypes.length > 0);
  return hasBoth ? <CommandButton command="matchups" look="plain" /> : null;
}
