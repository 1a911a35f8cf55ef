import type { ReactElement } from 'react';
import { selectedPaths } from '../../level/kinds/path.ts';
import { networkOf } from '../../level/network.ts';
import { waypointName } from '../../level/kinds/waypoint.ts';
import { useEditorState, useLevel } from '../editorContext.ts';
import { RadioField, SwitchField } from '../fields/choices.tsx';
import { NumberField } from '../fields/NumberField.tsx';
import { Folded, Note, Section } from '../primitives/Section.tsx';
import { useSelected } from './binding.ts';
import { CurveSection } from './CurveSection.tsx';
import { FACTOR, SECONDS } from './options.ts';
import { PropertiesSection } from './PropertiesSection.tsx';
import { SelectionSection } from './SelectionSection.tsx';
import { LinkForm } from './LinkForm.tsx';
import { WaysOut } from './WaysOut.tsx';
import { RoutesSection } from './RoutesSection.tsx';

const SPLITS = [
  { value: 'even', label: 'In turn' },
  { value: 'random', label: 'Random' },
] as const;

export function WaypointInspector(): ReactElement {
  const level = useLevel();
  const { items, bind } = useSelected('waypoint');
  const locked = useEditorState((state) => selectedPaths(state).some((path) => path.locked));
  const only = items.length === 1 ? items[0] : undefined;
  const linked = items.some((waypoint) => waypoint.links.length > 0);
  const forks = linked && items.some(({ id }) => networkOf(level).nodeById.get(id)!.out.length > 1);
  const paced = items.some((waypoint) => waypoint.wait > 0 || waypoint.speedFactor !== 1 || waypoint.teleport);
  return (
    <fieldset disabled={locked}>
      <SelectionSection title={only ? waypointName(level, only.id) : 'Waypoint'}>
        {locked && <Note>Its path is locked.</Note>}
        <NumberField {...bind('x', 'X')} unit="cells" />
        <NumberField {...bind('y', 'Y')} unit="cells" />
      </SelectionSection>
      {(forks || (linked && only)) && (
        <Section title="Ways out">
          {only ? <WaysOut waypoint={only} /> : <NumberField {...bind('weight', 'Weight onward')} min={0} />}
          {forks && (
            <RadioField
              {...bind('split', 'Split')}
              options={SPLITS}
              help="In turn deals enemies out exactly by weight. Random draws from the level's seed."
            />
          )}
        </Section>
      )}
      <RoutesSection />
      <CurveSection waypoints={items} />
      <Folded title="Wait, speed and teleport" open={paced}>
        <NumberField {...bind('wait', 'Wait')} {...SECONDS} help="Holds an enemy on arrival." />
        <NumberField {...bind('speedFactor', 'Speed factor')} {...FACTOR} help="For the legs that leave here." />
        <SwitchField {...bind('teleport', 'Teleport')} help="The legs that leave here take no time." />
      </Folded>
      {only && (
        <Folded title="Link to another waypoint">
          <LinkForm from={only.id} />
        </Folded>
      )}
      <PropertiesSection kind="waypoint" items={items} />
    </fieldset>
  );
}
