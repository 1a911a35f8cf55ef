import { Coins, Heart, Pause, Play } from 'lucide';
import type { ReactElement } from 'react';
import { useStore } from 'zustand';
import { standingAt } from '../../balance/history.ts';
import { hasDefence } from '../../editor/plans.ts';
import { SPEEDS } from '../../editor/playback.ts';
import { scheduleOf } from '../../editor/schedule.ts';
import { findItem } from '../../level/items.ts';
import { networkOf } from '../../level/network.ts';
import { clockText, figure } from '../../level/wording.ts';
import { useChrome, useEditor, useEditorState } from '../editorContext.ts';
import { SelectField } from '../fields/choices.tsx';
import { CommandButton } from '../primitives/CommandButton.tsx';
import { Icon } from '../primitives/Icon.tsx';
import { DockTabs } from './DockTabs.tsx';
import { PlayheadSlider } from './PlayheadSlider.tsx';
import './transport.css';
import { TransportMenu } from './TransportMenu.tsx';
import { useBattle, useFigure, useTime } from './useFigures.ts';
import { Verdict } from './Verdict.tsx';

const SPEED_OPTIONS = SPEEDS.map((speed) => ({ value: speed, label: `${speed}×` }));

function Clock(): ReactElement {
  const time = useTime();
  const length = useFigure((editor) => (scheduleOf(editor).endless ? '∞' : clockText(scheduleOf(editor).seconds)));
  return (
    <span className="clock figures">
      <span role="timer" aria-label="Time">
        {clockText(time, 2)}
      </span>{' '}
      <span className="clock-length muted">/ {length}</span>
    </span>
  );
}

function Standing(): ReactElement | null {
  const { clock } = useEditor();
  const { value: battle, stale } = useBattle();
  const lives = useStore(clock, ({ time }) => battle && standingAt(battle, time).lives);
  const gold = useStore(clock, ({ time }) => battle && standingAt(battle, time).gold);
  if (lives === undefined || gold === undefined) return null;
  return (
    <span className="standing figures" data-stale={stale || undefined}>
      <span className={lives > 0 ? 'lives' : 'lives spent'} title="Lives left">
        <Icon icon={Heart} size={14} /> {figure(lives)}
        <span className="unseen"> lives</span>
      </span>
      <span className={gold >= 0 ? 'gold' : 'gold spent'} title="Gold, after paying for the towers">
        <Icon icon={Coins} size={14} /> {figure(gold)}
        <span className="unseen"> gold</span>
      </span>
    </span>
  );
}

function Rate(): ReactElement {
  const editor = useEditor();
  const speed = useEditorState((state) => state.speed);
  return (
    <span className="rate" data-usual={speed === 1 || undefined}>
      <SelectField
        bare
        label="Preview rate"
        value={speed}
        options={SPEED_OPTIONS}
        onChange={(chosen) => editor.set({ speed: chosen })}
      />
    </span>
  );
}

/** Most of it appears once the level sends an enemy. A loop and absent towers have a button only while they last. */
export function Transport(): ReactElement {
  const playing = useEditorState((state) => state.playing);
  // On a path's first waypoint, every enemy would leak as it spawned.
  const hasEnemies = useFigure(
    (editor) => scheduleOf(editor).seconds > 0 && networkOf(editor.state.level).legs.length > 0,
  );
  const isLooping = useEditorState(
    ({ level, loopedWave }) => findItem(level, 'wave', loopedWave ?? undefined) !== undefined,
  );
  const lacksTowers = useEditorState((state) => hasDefence(state) && !state.towersOn);
  const hasRuler = useChrome((chrome) => chrome.dock === 'timeline');
  return (
    <div className="transport">
      <CommandButton command="play" icon={playing ? Pause : Play} className="play" tipSide="top" />
      {hasEnemies && <CommandButton command="restart" tipSide="top" />}
      {isLooping && <CommandButton command="loopWave" tipSide="top" />}
      <Clock />
      {hasEnemies && (
        <>
          <Rate />
          <Standing />
          <Verdict />
          {lacksTowers && (
            <CommandButton
              command="towersOn"
              look="quiet"
              label="Towers are off"
              tip="Preview with towers"
              aria-pressed={undefined}
              tipSide="top"
            />
          )}
          <CommandButton
            command="solve"
            look="quiet"
            className="how-hard"
            tip="Search for the best plan"
            tipSide="top"
          />
        </>
      )}
      {hasRuler ? <span className="spacer" /> : <PlayheadSlider />}
      <DockTabs />
      <TransportMenu />
    </div>
  );
}
