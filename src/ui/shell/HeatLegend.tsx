import type { ReactElement } from 'react';
import { useStore } from 'zustand';
import { chosenTowerType } from '../../editor/Figures.ts';
import { HEAT_RAMP } from '../../level/heatRamp.ts';
import { markerName } from '../../level/markerLooks.ts';
import { figure, nameOf } from '../../level/wording.ts';
import { useEditor, useEditorState } from '../editorContext.ts';

const MOST_LISTED = 5;
const RAMP = `linear-gradient(to right, ${HEAT_RAMP.map((color) => `rgb(${color.join(' ')})`).join()})`;

/** What the heat map's colours mean, and the best slots. Clicks pass through it to the map. */
export function HeatLegend(): ReactElement | null {
  const { value: heat, stale } = useStore(useEditor().figures.heat.store);
  const type = useEditorState(chosenTowerType);
  if (!heat || !type) return null;
  const best = heat.slots.slice(0, MOST_LISTED).filter(({ seconds }) => seconds > 0);
  return (
    <div className="island heat-legend" role="group" aria-label="Heat legend" aria-busy={stale}>
      <h2>Time an enemy spends in reach of {nameOf(type)}</h2>
      {heat.most > 0 ? (
        <>
          <span className="heat-ramp" style={{ background: RAMP }} />
          <span className="heat-ends figures">
            <span>0 s</span> <span>{figure(heat.most, 1)} s</span>
          </span>
        </>
      ) : (
        <span>None. Send an enemy that it can hit nearer to where it can be built.</span>
      )}
      {best.length > 0 && (
        <ol className="figures" aria-label="Best slots">
          {best.map((slot) => (
            <li key={slot.id}>
              <b>{slot.rank}</b>{' '}
              <span className="clip-text">
                {markerName(slot)} at {figure(slot.x, 1)}, {figure(slot.y, 1)}
              </span>{' '}
              <span>{slot.seconds.toFixed(1)} s</span>
            </li>
          ))}
        </ol>
      )}
    </div>
  );
}
