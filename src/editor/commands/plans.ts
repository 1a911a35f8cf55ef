import { ArrowBigUpDash, Coins, Columns3, FastForward, ListPlus } from 'lucide';
import { EPSILON } from '../../core/internal.ts';
import { itemsOf } from '../../level/items.ts';
import { newPlanOf } from '../../level/newPlan.ts';
import { figure, nameOf } from '../../level/wording.ts';
import type { Editor } from '../Editor.ts';
import { askForName } from '../naming.ts';
import { chooseTool } from '../input.ts';
import { addStep, offersOf, sellTower, upgradeTower } from '../planning.ts';
import { selectedPlan } from '../plans.ts';
import { timeOf } from '../playback.ts';
import { scheduleOf } from '../schedule.ts';
import { NOTHING, planPointedAt, selectionOf } from '../selection.ts';
import type { CommandGroup } from './command.ts';
import { showInDock } from '../panels.ts';

function addPlan(editor: Editor): void {
  chooseTool(editor, 'tower');
  const { level } = editor.state;
  const plan = newPlanOf(level, 'Plan 1', []);
  editor.edit('Add plan', () => ({ ...level, plans: [...itemsOf(level, 'plan'), plan] }), {
    selection: selectionOf('plan', [plan.id]),
  });
  askForName(editor);
}

/** Plays another plan, or with null none. The selection stays unless it is of a plan. */
export function choosePlan(editor: Editor, plan: string | null): void {
  editor.cancel();
  const { selection } = editor.state;
  if (planPointedAt(selection) === undefined) editor.set({ plan });
  else editor.set({ plan, selection: plan === null ? NOTHING : selectionOf('plan', [plan]) });
}

/** After the last plan comes none, and then the first. */
function chooseNextPlan(editor: Editor): void {
  const plans = itemsOf(editor.state.level, 'plan');
  const now = selectedPlan(editor.state);
  choosePlan(editor, plans[now ? plans.indexOf(now) + 1 : 0]?.id ?? null);
}

function callWave(editor: Editor): void {
  const isLeft = scheduleOf(editor).waves.some(({ start }) => start > timeOf(editor) + EPSILON);
  if (isLeft) addStep(editor, 'Call wave', { do: 'call' });
  else editor.notify('Every wave has started by now. Move the playhead back to call one early.');
}

const planCount = ({ state }: Editor): number => itemsOf(state.level, 'plan').length;

export function isComparing(editor: Editor): boolean {
  return editor.state.comparing && planCount(editor) > 1;
}

const showsComparison = (editor: Editor): boolean => isComparing(editor) && editor.chrome.getState().dock === 'table';

export const planCommands: CommandGroup = {
  title: 'Plans',
  menu: 'Waves',
  submenu: true,
  commands: [
    { id: 'addPlan', label: 'Add plan', words: 'build order strategy', icon: ListPlus, run: addPlan },
    {
      id: 'nextPlan',
      label: 'Play the next plan',
      needs: 'Add a plan first',
      keys: ['Alt+P'],
      enabled: (editor) => planCount(editor) > 0,
      run: chooseNextPlan,
    },
    {
      id: 'callWave',
      label: 'Call the next wave here',
      needs: 'Add or choose a plan first',
      icon: FastForward,
      keys: ['Shift+C'],
      enabled: ({ state }) => selectedPlan(state) !== undefined,
      run: callWave,
    },
    {
      id: 'comparePlans',
      label: 'Compare plans',
      needs: 'Add two plans first',
      icon: Columns3,
      enabled: (editor) => planCount(editor) > 1,
      checked: showsComparison,
      run(editor) {
        editor.set({ comparing: !showsComparison(editor) });
        showInDock(editor, 'table');
      },
    },
  ],
};

export const planTowerCommands: CommandGroup = {
  title: 'A tower in a plan',
  contextual: true,
  commands: [
    {
      id: 'upgradeTower',
      label: 'Upgrade the tower',
      labelNow(editor) {
        const type = offersOf(editor)?.upgrades[0];
        return type && `Upgrade to ${nameOf(type)} for ${figure(type.cost)} gold`;
      },
      icon: ArrowBigUpDash,
      keys: ['U'],
      enabled: (editor) => offersOf(editor)?.upgrades[0] !== undefined,
      run(editor) {
        const offers = offersOf(editor);
        if (offers?.upgrades[0]) upgradeTower(editor, offers.tower, offers.upgrades[0]);
      },
    },
    {
      id: 'sellTower',
      label: 'Sell the tower',
      labelNow(editor) {
        const refund = offersOf(editor)?.refund;
        return refund === undefined ? undefined : `Sell for ${figure(refund)} gold`;
      },
      icon: Coins,
      keys: ['Shift+U'],
      enabled: (editor) => offersOf(editor)?.refund !== undefined,
      run(editor) {
        const offers = offersOf(editor);
        if (offers?.refund !== undefined) sellTower(editor, offers.tower);
      },
    },
  ],
};
