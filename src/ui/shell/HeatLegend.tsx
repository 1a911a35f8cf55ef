import { ListOrdered } from 'lucide';
import { useState, type ReactElement } from 'react';
import { useStore } from 'zustand';
import { chosenTowerType } from '../../editor/Figures.ts';
import { HEAT_RAMP } from '../../level/heatRamp.ts';
import { markerName } from '../../level/markerLooks.ts';
import { figure, nameOf } from '../../level/wording.ts';
import { useEditor, useEditorState } from '../editorContext.ts';
import { Button } from '../primitives/Button.tsx';

const MOST_LISTED = 5;
const RAMP = `linear-gradient(to right, ${HEAT_RAMP.map((color) => `rgb(${color.join(' ')})`).join()})`;

/** What the heat map's colours mean, and the best slots on request. It is as low as the hint, so as to clear the map. */
export function HeatLegend(): ReactElement | null {
  const { value: heat, stale } = useStore(useEditor().figures.heat.store);
  const type = useEditorState(chosenTowerType);
  const [isListed, setListed] = useState(false);
  if (!heat || !type) return null;
  const best = heat.slots.slice(0, MOST_LISTED).filter(({ seconds }) => seconds > 0);
  return (
    <div className="island heat-legend" role="group" aria-label="Heat legend" aria-busy={stale}>
      <div className="heat-scale">
        <h2 className="clip-text">Enemy’s time in reach of {nameOf(type)}</h2>
        {heat.most > 0 ? (
          <span className="heat-ends figures">
            0 s <span className="heat-ramp" style={{ background: RAMP }} /> {figure(heat.most, 1)} s
          </span>
        ) : (
          <span>None that it can hit comes near.</span>
        )}
      </div>
      {best.length > 0 && (
        <Button
          look="icon"
          icon={ListOrdered}
          label="List the best slots"
          tipSide="top"
          aria-pressed={isListed}
          onClick={() => setListed(!isListed)}
        />
      )}
      {best.length > 0 && isListed && (
        <ol className="island figures" aria-label="Best slots">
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
