import { Sheet } from 'lucide';
import { memo, useDeferredValue, type ReactElement } from 'react';
import type { WaveResult } from '../../balance/results.ts';
import { isComparing } from '../../editor/commands/plans.ts';
import { seek } from '../../editor/playback.ts';
import { selectedIds } from '../../editor/selection.ts';
import { tableCsv } from '../../editor/tableCsv.ts';
import { fileNameFor } from '../../formats/fileName.ts';
import { selectedWave } from '../../level/kinds/wave.ts';
import { patchItems } from '../../level/edits/items.ts';
import { itemsOf } from '../../level/items.ts';
import { LIMITS } from '../../level/limits.ts';
import { groupLook } from '../../level/looks.ts';
import type { Group, Level, Wave } from '../../level/schema.ts';
import { clockText, figure, groupName } from '../../level/wording.ts';
import { download } from '../../storage/files.ts';
import { useEditor, useEditorState, useSettledLevel } from '../editorContext.ts';
import { SelectField } from '../fields/choices.tsx';
import { NumberField } from '../fields/NumberField.tsx';
import { TextField } from '../fields/TextField.tsx';
import { useBinding } from '../inspector/binding.ts';
import { WAVE_TRIGGERS, SECONDS } from '../inspector/options.ts';
import { Button } from '../primitives/Button.tsx';
import { CommandButton } from '../primitives/CommandButton.tsx';
import { EnemyIcon } from '../primitives/itemIcons.tsx';
import { WithContextMenu } from '../shell/WithContextMenu.tsx';
import { HEADING_TIPS, PlanCells, PlanColumns, PlanHeading } from './planColumns.tsx';
import { useBattle, useFigure } from './useFigures.ts';
import './waveTable.css';

const FIELDS = ['No.', 'Name', 'Previous wave', 'Delay', 'Groups', 'Reward'];
const FIGURES = {
  enemies: 'Enemies',
  health: 'Health',
  killed: 'Killed',
  leaked: 'Leaked',
  bounty: 'Bounty',
  lives: 'Lives',
  gold: 'Gold',
} as const;
const FIGURE_KEYS = Object.keys(FIGURES) as (keyof typeof FIGURES)[];

type FieldsProps = { wave: Wave; number: number; enemies: Level['enemies'] };
type RowProps = { level: Level; index: number; figures: WaveResult | undefined; stale: boolean; comparing: boolean };

function GroupCount({ level, group, label }: { level: Level; group: Group; label: string }): ReactElement {
  const editor = useEditor();
  const bind = useBinding([group], group.id, (now, patch) => patchItems(now, 'group', [group.id], patch));
  return (
    <span className="group-count" onFocus={() => editor.select('group', [group.id])} title={groupName(level, group)}>
      <EnemyIcon look={groupLook(level, group)} size={13} />
      {group.endless ? (
        '∞'
      ) : (
        <NumberField {...bind('count', 'Count')} label={label} bare whole min={0} max={LIMITS.enemies} />
      )}
    </span>
  );
}

/** Takes the enemies rather than the level, so that editing one wave of a hundred renders one row. */
const WaveFields = memo(function WaveFields({ wave, number }: FieldsProps): ReactElement {
  const { level } = useEditor().state;
  const bind = useBinding([wave], `wave ${wave.id}`, (now, patch) => patchItems(now, 'wave', [wave.id], patch));
  const of = `of wave ${number}`;
  return (
    <>
      <td className="name">
        <TextField {...bind('name', 'Name')} label={`Name ${of}`} placeholder={`Wave ${number}`} bare />
      </td>
      <td className="trigger">
        {number > 1 && <SelectField {...bind('after', 'Start')} label={`Trigger ${of}`} options={WAVE_TRIGGERS} bare />}
      </td>
      <td className="short">
        <NumberField {...bind('delay', 'Delay')} label={`Delay ${of}`} {...SECONDS} bare />
      </td>
      <td className="counts">
        {wave.groups.map((group, i) => (
          <GroupCount key={group.id} level={level} group={group} label={`Count of group ${i + 1} ${of}`} />
        ))}
      </td>
      <td className="short">
        <NumberField {...bind('reward', 'Reward')} label={`Reward ${of}`} step={10} bare />
      </td>
    </>
  );
});

function WaveRow({ level, index, figures, stale, comparing }: RowProps): ReactElement {
  const editor = useEditor();
  const wave = level.waves[index]!;
  const selected = useEditorState(
    (state) => selectedWave(state)?.id === wave.id || selectedIds(state.selection, 'wave').includes(wave.id),
  );
  const select = (): void => editor.select('wave', [wave.id]);
  const jump = (): void => {
    select();
    if (figures && Number.isFinite(figures.start)) seek(editor, figures.start);
  };
  const isBad = (key: string): boolean =>
    !!figures && ((key === 'leaked' && figures.leaked > 0) || (key === 'lives' && figures.lives <= 0));
  const cells = figures
    ? [clockText(figures.start, 2), clockText(figures.end, 2), ...FIGURE_KEYS.map((key) => figure(figures[key]))]
    : [];
  return (
    <tr data-selected={selected || undefined} onContextMenu={select}>
      <th scope="row">
        <Button look="quiet" label={`Go to wave ${index + 1}`} onClick={jump}>
          {index + 1}
        </Button>
      </th>
      <WaveFields wave={wave} number={index + 1} enemies={level.enemies} />
      {comparing
        ? itemsOf(level, 'plan').map((plan) => <PlanCells key={plan.id} plan={plan} waveId={wave.id} />)
        : ['start', 'end', ...FIGURE_KEYS].map((key, i) => (
            <td key={key} className={isBad(key) ? 'figure leaks' : 'figure'} data-stale={stale || undefined}>
              {cells[i] ?? '…'}
            </td>
          ))}
    </tr>
  );
}

export function WaveTable(): ReactElement {
  const level = useSettledLevel();
  const { value: battle, stale } = useDeferredValue(useBattle());
  const comparing = useFigure(isComparing);
  const plans = itemsOf(level, 'plan');
  const figures = new Map(battle?.waves.map((wave) => [wave.id, wave]));
  return (
    <WithContextMenu>
      <div className="wave-table">
        <table aria-label="Waves" aria-busy={stale}>
          <thead>
            {comparing && (
              <tr>
                <td colSpan={FIELDS.length} />
                {plans.map((plan) => (
                  <PlanHeading key={plan.id} plan={plan} />
                ))}
              </tr>
            )}
            <tr>
              {FIELDS.map((title) => (
                <th key={title} scope="col">
                  {title}
                </th>
              ))}
              {comparing
                ? plans.map((plan) => <PlanColumns key={plan.id} />)
                : ['Start', 'End', ...Object.values(FIGURES)].map((title) => (
                    <th key={title} scope="col" className="figure" title={HEADING_TIPS[title]}>
                      {title}
                    </th>
                  ))}
            </tr>
          </thead>
          <tbody>
            {level.waves.map((wave, i) => (
              <WaveRow
                key={wave.id}
                level={level}
                index={i}
                figures={figures.get(wave.id)}
                stale={stale}
                comparing={comparing}
              />
            ))}
          </tbody>
        </table>
        <div className="table-foot">
          <CommandButton command="addWave" look="quiet" label="Add a wave" />
          {battle?.cut && (
            <span className="muted">
              Figures stop at {clockText(battle.cut.at)}, where play reached {battle.cut.limit}.
            </span>
          )}
        </div>
      </div>
    </WithContextMenu>
  );
}

export function SaveCsvButton(): ReactElement {
  const editor = useEditor();
  const save = async (): Promise<void> => {
    const { title, text } = await tableCsv(editor);
    download(text, fileNameFor(title, 'csv'), 'text/csv');
  };
  return (
    <Button
      icon={Sheet}
      label="Save as CSV"
      tip="Save the table as CSV"
      tipSide="top"
      className="table-action"
      onClick={() => editor.host.attempt(save())}
    />
  );
}
