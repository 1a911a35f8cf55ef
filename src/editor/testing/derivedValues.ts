import { coveredTime } from '../../balance/coverage.ts';
import { reportOf } from '../../balance/report.ts';
import { legPoints } from '../../core/internal.ts';
import { itemsOf } from '../../level/items.ts';
import { networkOf } from '../../level/network.ts';
import { findProblems } from '../../level/problems/index.ts';
import { simulationOf } from '../../level/simulation.ts';
import { tileIndexes } from '../../level/tiles.ts';
import type { Editor } from '../Editor.ts';
import { previewOf } from '../preview.ts';
import { scheduleOf } from '../schedule.ts';
import { settled } from './settled.ts';

const listed = ({ count, x, y, group }) => Array.from({ length: count }, (_, i) => [group[i], x[i], y[i]]);

/** All that is worked out from an editor's level, as text, once its workers have answered. */
export async function derivedValuesOf(editor: Editor) {
  const [outcome, heat] = await Promise.all([settled(editor.figures.battle), settled(editor.figures.heat)]);
  const { level } = editor.state;
  const { replay } = previewOf(editor);
  replay.seek(2.5, outcome.checkpoints);
  return JSON.stringify({
    ids: [itemsOf(level, 'waypoint'), itemsOf(level, 'group')].flat().map(({ id }) => id),
    legs: networkOf(level).legs.map((leg) => [leg.length, leg.share, legPoints(leg).map(({ x, y }) => [x, y])]),
    tiles: tileIndexes(level).join(''),
    problems: findProblems(level).map(({ text }) => text),
    coverage: coveredTime(level, { x: 2, y: 1 }, 2),
    unopposed: listed(simulationOf(level).enemiesAt(2.5)),
    enemies: listed(replay.enemies()),
    schedule: scheduleOf(editor),
    report: reportOf(level, outcome),
    heat: heat?.seconds.join(),
  });
}
