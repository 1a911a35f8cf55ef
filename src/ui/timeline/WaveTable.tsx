import { Download } from 'lucide';
import { useDeferredValue, type MouseEvent, type ReactElement } from 'react';
import type { WaveResult } from '../../balance/results.ts';
import { isComparing } from '../../editor/commands/plans.ts';
import { seek } from '../../editor/playback.ts';
import { selectedIds, toggled } from '../../editor/selection.ts';
import { tableCsv } from '../../editor/tableCsv.ts';
import { fileNameFor } from '../../formats/fileName.ts';
import { selectedWave } from '../../level/kinds/wave.ts';
import { itemsOf } from '../../level/items.ts';
import type { Level } from '../../level/schema.ts';
import { clockText } from '../../level/wording.ts';
import { download } from '../../storage/files.ts';
import { useEditor, useEditorState, useSettledLevel } from '../editorContext.ts';
import { Button } from '../primitives/Button.tsx';
import { CommandButton } from '../primitives/CommandButton.tsx';
import { WithContextMenu } from '../shell/WithContextMenu.tsx';
import { FIGURE_COLUMNS, FigureCells, FigureHeadings, PLAN_COLUMNS } from './figureColumns.tsx';
import { optionId, useOptionInView } from './options.ts';
import { PlanCells, PlanHeading } from './planColumns.tsx';
import { useBattle, useFigure } from './useFigures.ts';
import { WaveFields } from './WaveFields.tsx';
import './waveTable.css';

const FIELDS = ['No.', 'Name', 'Previous wave', 'Delay', 'Groups', 'Reward'];

type RowProps = { level: Level; index: number; figures: WaveResult | undefined; stale: boolean; comparing: boolean };

function WaveRow({ level, index, figures, stale, comparing }: RowProps): ReactElement {
  const editor = useEditor();
  const wave = level.waves[index]!;
  const selected = useEditorState(
    (state) => selectedWave(state)?.id === wave.id || selectedIds(state.selection, 'wave').includes(wave.id),
  );
  const click = (event: MouseEvent<HTMLElement>): void => {
    // A count selects its own group.
    if ((event.target as Element).closest('.group-count .input')) return;
    const adds = (event.shiftKey || event.ctrlKey || event.metaKey) && !(event.target instanceof HTMLInputElement);
    editor.select('wave', adds ? toggled(editor.state.selection, 'wave', wave.id).ids : [wave.id]);
  };
  const jump = (): void => {
    if (figures && Number.isFinite(figures.start)) seek(editor, figures.start);
  };
  return (
    <tr
      id={optionId('row', wave.id)}
      data-selected={selected || undefined}
      onClick={click}
      onContextMenu={() => editor.select('wave', [wave.id])}
    >
      <th scope="row">
        <Button look="quiet" label={`Go to wave ${index + 1}`} onClick={jump}>
          {index + 1}
        </Button>
      </th>
      <WaveFields wave={wave} number={index + 1} enemies={level.enemies} />
      {comparing ? (
        itemsOf(level, 'plan').map((plan) => <PlanCells key={plan.id} plan={plan} waveId={wave.id} />)
      ) : (
        <FigureCells columns={FIGURE_COLUMNS} wave={figures} stale={stale} />
      )}
    </tr>
  );
}

function SaveCsvButton(): ReactElement {
  const editor = useEditor();
  const save = async (): Promise<void> => {
    const { title, text } = await tableCsv(editor);
    download(text, fileNameFor(title, 'csv'), 'text/csv');
  };
  return <Button look="quiet" icon={Download} label="Save as CSV" onClick={() => editor.host.attempt(save())} />;
}

export function WaveTable(): ReactElement {
  const level = useSettledLevel();
  const { value: battle, stale } = useDeferredValue(useBattle());
  const comparing = useFigure(isComparing);
  const plans = itemsOf(level, 'plan');
  const current = useEditorState((state) => selectedWave(state)?.id);
  useOptionInView(current && optionId('row', current));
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
              {comparing ? (
                plans.map((plan) => <FigureHeadings key={plan.id} columns={PLAN_COLUMNS} />)
              ) : (
                <FigureHeadings columns={FIGURE_COLUMNS} />
              )}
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
          <span className="spacer" />
          {plans.length > 1 && (
            <CommandButton command="comparePlans" look="quiet" tip="Show the plans side by side" tipSide="top" />
          )}
          <SaveCsvButton />
        </div>
      </div>
    </WithContextMenu>
  );
}
