import type { ReactElement } from 'react';
import { editWithEffects } from '../../editor/commands/selection.ts';
import { watchedEnemy, watchedNow } from '../../editor/watched.ts';
import { patchItems } from '../../level/edits/items.ts';
import { suitPaths } from '../../level/edits/suitPaths.ts';
import { LIMITS } from '../../level/limits.ts';
import { useLevel, useEditor, useEditorState } from '../editorContext.ts';
import { SelectField, SwitchField } from '../fields/choices.tsx';
import { NumberField } from '../fields/NumberField.tsx';
import { Folded, Section, Note } from '../primitives/Section.tsx';
import { useSelected } from './binding.ts';
import { optionsOf, FACTOR, SECONDS } from './options.ts';
import { SelectionSection } from './SelectionSection.tsx';
import { PropertiesSection } from './PropertiesSection.tsx';
import { ArriveTogether } from './ArriveTogether.tsx';
import { CommandOffer } from '../primitives/CommandButton.tsx';
import { WaveActions } from './WaveActions.tsx';
import { Facts } from './Facts.tsx';
import { useBattle, useTime } from '../timeline/useFigures.ts';
import { figure, counted } from '../../level/wording.ts';

function WatchedFacts(): ReactElement {
  const time = useTime();
  const { stale } = useBattle();
  const enemy = watchedNow(useEditor());
  if (!enemy) return <Note>Not on the map at this time.</Note>;
  const inSeconds = (seconds: number): string => (Number.isFinite(seconds) ? `${figure(seconds)} s` : 'never');
  const facts = {
    ...(enemy.childName !== undefined && { Child: enemy.childName }),
    'Health left': `${figure(enemy.health)} of ${figure(enemy.fullHealth)}`,
    'To the next waypoint': counted(enemy.distanceToNext, 'cell'),
    'To the exit': inSeconds(enemy.timeToExit),
    ...(Number.isFinite(enemy.diesAt) && { 'Dies in': inSeconds(enemy.diesAt - time) }),
  };
  return <Facts facts={facts} stale={stale} />;
}

/** The enemy that was clicked on the map. */
function WatchedEnemy(): ReactElement | null {
  const watched = useEditorState(watchedEnemy);
  return (
    watched && (
      <Section title={`${watched.child === undefined ? 'Enemy' : 'From enemy'} ${watched.index + 1} of this group`}>
        <WatchedFacts />
      </Section>
    )
  );
}

function GroupFigures({ ids }: { ids: string[] }): ReactElement {
  const { value: battle, stale } = useBattle();
  const total = (key: 'killed' | 'leaked'): string =>
    figure(battle?.groups.reduce((sum, group) => sum + (ids.includes(group.id) ? group[key] : 0), 0) ?? 0);
  return (
    <Section title="In the preview">
      <Facts stale={stale} facts={{ Killed: total('killed'), Leaked: total('leaked') }} />
    </Section>
  );
}

export function GroupInspector(): ReactElement {
  const editor = useEditor();
  const level = useLevel();
  const { items, ids, bind } = useSelected('group');
  const changeEnemy = (enemy: string): void => {
    const before = editor.settledLevel;
    editWithEffects(editor, 'Change enemy', suitPaths(before, patchItems(before, 'group', ids, { enemy })));
  };
  const tuned = items.some(
    (group) => group.endless || group.healthFactor !== 1 || group.speedFactor !== 1 || group.spread > 0,
  );
  return (
    <>
      <WatchedEnemy />
      <SelectionSection title="Group">
        <SelectField {...bind('enemy', 'Enemy')} options={optionsOf(level.enemies)} onChange={changeEnemy} />
        <SelectField {...bind('path', 'Path')} options={optionsOf(level.paths)} />
        {items.some((group) => !group.endless) && (
          <NumberField {...bind('count', 'Count')} whole min={0} max={LIMITS.enemies} />
        )}
        <NumberField {...bind('interval', 'Interval')} unit="s" min={0} step={0.1} help="From one spawn to the next." />
        <NumberField {...bind('delay', 'Delay')} {...SECONDS} help="From the start of the wave to the first spawn." />
        <WaveActions />
        <CommandOffer command="severalSpawns" />
        <CommandOffer command="flightPath" />
      </SelectionSection>
      {items.length > 1 && <ArriveTogether ids={ids} />}
      <Folded title="Variation" open={tuned}>
        <NumberField {...bind('healthFactor', 'Health factor')} {...FACTOR} />
        <NumberField {...bind('speedFactor', 'Speed factor')} {...FACTOR} />
        <NumberField
          {...bind('spread', 'Spread')}
          unit="cells"
          min={0}
          step={0.1}
          help="The width of the band in which enemies keep their own lanes."
        />
        <SwitchField {...bind('endless', 'Endless')} />
      </Folded>
      <GroupFigures ids={ids} />
      <PropertiesSection kind="group" items={items} />
    </>
  );
}
