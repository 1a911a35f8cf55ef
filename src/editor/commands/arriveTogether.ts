import type { Outcome } from '../../balance/fight.ts';
import { deathOf } from '../../balance/history.ts';
import { EPSILON } from '../../core/internal.ts';
import { arriveTogether, type Meeting } from '../../level/edits/arriveTogether.ts';
import { findItem } from '../../level/items.ts';
import { waypointName } from '../../level/kinds/waypoint.ts';
import { clockText, groupName } from '../../level/wording.ts';
import type { Editor } from '../Editor.ts';
import { previewedBattle } from '../Figures.ts';
import { seek } from '../playback.ts';
import { editAndTell } from './selection.ts';

const WORKING = 'Working out the delays';

/** What really comes of a meeting in the battle with the new delays, and the moment that shows it. */
function accountOf({ level, time, enemies }: Meeting, outcome: Outcome, place: string): { text: string; at: number } {
  const when = clockText(time, 2);
  const [first] = enemies
    .map((enemy) => ({ ...enemy, death: deathOf(outcome, enemy.group, enemy.index) }))
    .toSorted((a, b) => a.death - b.death);
  if (first!.death < time - EPSILON) {
    const name = groupName(level, findItem(level, 'group', first!.id)!);
    const text = `They are timed to reach ${place} at ${when}, but do not meet: towers kill the leader of ${name} at ${clockText(first!.death, 2)}.`;
    return { text, at: first!.death };
  }
  const { cut } = outcome;
  if (cut && cut.at < time)
    return {
      text: `They are timed to reach ${place} at ${when}, but play stops before that, at ${cut.limit}.`,
      at: cut.at,
    };
  return { text: `They reach ${place} together at ${when}.`, at: time };
}

export async function setDelaysToMeet(editor: Editor, groupIds: readonly string[], waypointId: string): Promise<void> {
  const { state } = editor;
  const { waves } = await editor.figures.outcomeOf(state, WORKING);
  const meeting = arriveTogether(
    state.level,
    groupIds,
    waypointId,
    waves.map(({ start }) => start),
  );
  if ('refusal' in meeting) return editor.notify(meeting.refusal);
  const outcome = await editor.background.run(WORKING, 'fight', [previewedBattle({ ...state, level: meeting.level })]);
  if (editor.state.level !== state.level) return editor.notify('The delays were not set, because the level changed.');
  const { text, at } = accountOf(meeting, outcome, waypointName(state.level, waypointId));
  editAndTell(editor, 'Arrive together', meeting.level, text);
  editor.set({ playing: false });
  seek(editor, at);
}
