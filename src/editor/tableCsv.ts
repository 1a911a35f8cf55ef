import { plansCsv, wavesCsv } from '../balance/reportTables.ts';
import { itemsOf } from '../level/items.ts';
import { nameOf } from '../level/wording.ts';
import { isComparing } from './commands/plans.ts';
import type { Editor } from './Editor.ts';
import { playedPlan } from './plans.ts';

/** The wave table as it is shown, and a title for its file. */
export async function tableCsv(editor: Editor): Promise<{ title: string; text: string }> {
  const { state, figures } = editor;
  const { level } = state;
  const plans = itemsOf(level, 'plan');
  const title = `${level.name} waves`;
  if (isComparing(editor)) {
    const played = [];
    for (const plan of plans) played.push({ name: nameOf(plan), waves: await figures.plans.wavesOf(level, plan) });
    return { title: `${title} all plans`, text: plansCsv(level, played) };
  }
  const outcome = await figures.outcomeOf(state, 'Working out the table');
  if (plans.length === 0 && !state.guestPlan) return { title, text: wavesCsv(level, outcome) };
  const plan = playedPlan(state);
  const name = plan ? nameOf(plan) : 'No plan';
  return { title: `${title} ${name}`, text: plansCsv(level, [{ name, waves: outcome.waves }]) };
}
