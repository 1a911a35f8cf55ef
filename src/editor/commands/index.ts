import type { Editor } from '../Editor.ts';
import { isEnabled, type Command, type CommandGroup } from './command.ts';
import { exampleCommands, fileCommands } from './file.ts';
import { exportCommands } from './exports.ts';
import { junctionCommands } from './junctions.ts';
import { historyCommands } from './history.ts';
import { pickingCommands } from './picking.ts';
import { playbackCommands } from './playback.ts';
import { renameCommands } from './rename.ts';
import { selectionCommands } from './selection.ts';
import { timelineCommands } from './timeline.ts';
import { drawingCommands, toolCommands } from './tools.ts';
import { clipboardCommands } from './clipboard.ts';
import { cursorCommands, nudgeCommands } from './arrows.ts';
import { curveCommands } from './curves.ts';
import { difficultyCommands } from './difficulty.ts';
import { helpCommands } from './help.ts';
import { mapCommands } from './map.ts';
import { roadCommands } from './road.ts';
import { panelCommands } from './panels.ts';
import { pathCommands } from './path.ts';
import { transformCommands } from './transform.ts';
import { snapCommands, viewCommands } from './view.ts';
import { growthCommands, waveCommands } from './waves.ts';
import { clipCommands } from './clips.ts';
import { planCommands, planTowerCommands } from './plans.ts';
import { sheetCommands } from './sheets.ts';
import { stepCommands } from './steps.ts';
import { towerNudgeCommands } from './towerNudges.ts';
import { towerCommands, towerViewCommands } from './towers.ts';

/** The one table behind menus, context menus, buttons, keys, the palette and the shortcut sheet. */
export const COMMAND_GROUPS: readonly CommandGroup[] = [
  fileCommands,
  exportCommands,
  toolCommands,
  clipCommands,
  cursorCommands,
  drawingCommands,
  historyCommands,
  clipboardCommands,
  junctionCommands,
  pathCommands,
  curveCommands,
  transformCommands,
  pickingCommands,
  nudgeCommands,
  towerNudgeCommands,
  stepCommands,
  planTowerCommands,
  renameCommands,
  selectionCommands,
  roadCommands,
  mapCommands,
  waveCommands,
  growthCommands,
  sheetCommands,
  towerCommands,
  planCommands,
  difficultyCommands,
  playbackCommands,
  viewCommands,
  panelCommands,
  timelineCommands,
  towerViewCommands,
  snapCommands,
  exampleCommands,
  helpCommands,
];

export const COMMANDS: readonly Command[] = COMMAND_GROUPS.flatMap((group) => group.commands);

const byId = new Map(COMMANDS.map((command) => [command.id, command]));

export function commandById(id: string): Command {
  const command = byId.get(id);
  if (!command) throw new Error(`There is no command "${id}".`);
  return command;
}

export function runCommand(editor: Editor, id: string): void {
  const command = commandById(id);
  if (isEnabled(command, editor)) command.run(editor);
}

/** The command that these keys run right now. */
export function commandForKeys(editor: Editor, keys: string): Command | undefined {
  return COMMANDS.find((command) => command.keys?.includes(keys) && !command.native && isEnabled(command, editor));
}
