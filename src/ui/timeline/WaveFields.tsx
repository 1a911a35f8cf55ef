import { memo, type CSSProperties, type ReactElement } from 'react';
import { patchItems } from '../../level/edits/items.ts';
import { LIMITS } from '../../level/limits.ts';
import { groupLook } from '../../level/looks.ts';
import type { Group, Level, Wave } from '../../level/schema.ts';
import { groupName } from '../../level/wording.ts';
import { useEditor } from '../editorContext.ts';
import { SelectField } from '../fields/choices.tsx';
import { NumberField } from '../fields/NumberField.tsx';
import { TextField } from '../fields/TextField.tsx';
import { useBinding } from '../inspector/binding.ts';
import { WAVE_TRIGGERS, SECONDS } from '../inspector/options.ts';
import { EnemyIcon } from '../primitives/itemIcons.tsx';

type FieldsProps = { wave: Wave; number: number; enemies: Level['enemies'] };

function GroupCount({ level, group, label }: { level: Level; group: Group; label: string }): ReactElement {
  const editor = useEditor();
  const bind = useBinding([group], group.id, (now, patch) => patchItems(now, 'group', [group.id], patch));
  return (
    <span
      className="group-count"
      style={{ '--digits': String(group.count).length } as CSSProperties}
      onFocus={() => editor.select('group', [group.id])}
      title={groupName(level, group)}
    >
      <EnemyIcon look={groupLook(level, group)} size={13} />
      {group.endless ? (
        '∞'
      ) : (
        <NumberField {...bind('count', 'Count')} label={label} bare whole min={0} max={LIMITS.enemies} />
      )}
    </span>
  );
}

/** A row's editable cells. Takes the enemies rather than the level, so that editing one wave of a hundred renders one row. */
export const WaveFields = memo(function WaveFields({ wave, number }: FieldsProps): ReactElement {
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
