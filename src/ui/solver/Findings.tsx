import { ChevronRight, ShieldCheck, ShieldQuestionMark } from 'lucide';
import { useState, type ReactElement } from 'react';
import { EASY_MARGIN, type Finding } from '../../balance/solver/findings.ts';
import { goToSubjects, subjectKindOf } from '../../editor/solver/subjects.ts';
import { findItem } from '../../level/items.ts';
import { nameOf, waveName } from '../../level/wording.ts';
import { useEditor, useSettledLevel } from '../editorContext.ts';
import { Icon } from '../primitives/Icon.tsx';
import { TowerIcon } from '../primitives/itemIcons.tsx';
import './findings.css';
import { TOPIC_ICONS } from './icons.ts';
import { heightOf, percent } from './marginScale.ts';

const MOST_LINKS = 6;
/** In a lower window the inspector has room for little more than the findings' titles. */
const ROOMY_HEIGHT = 860;
const GAUGE = { low: 0.5, high: 2 * EASY_MARGIN };

/** Where a level's margin lies between lost and easy. The words beside it say the same. */
export function MarginGauge({ margin }: { margin: number }): ReactElement {
  const at = (value: number): string => percent(heightOf(GAUGE, value));
  return (
    <div
      className="gauge figures"
      aria-hidden
      style={{ gridTemplateColumns: `${at(1)} 1fr ${percent(1 - heightOf(GAUGE, EASY_MARGIN))}` }}
    >
      <span>Too hard</span>
      <span>Can be won</span>
      <span>Easy</span>
      {[1, EASY_MARGIN].map((bound) => (
        <i key={bound} style={{ left: at(bound) }}>
          {bound}×
        </i>
      ))}
      <b style={{ left: at(margin) }} />
    </div>
  );
}

export function LevelFinding({ finding, margin }: { finding: Finding; margin: number }): ReactElement {
  return (
    <div className="level-finding">
      <h3 className={finding.isWorrying ? 'warning' : 'good'}>
        <Icon icon={finding.isWorrying ? ShieldQuestionMark : ShieldCheck} size={18} />
        {finding.title}
      </h3>
      <MarginGauge margin={margin} />
      <p className="note">{finding.text}</p>
    </div>
  );
}

/** Buttons to the waves or the tower types that a finding names, of those that the level still has. */
function Subjects({ finding }: { finding: Finding }): ReactElement | null {
  const editor = useEditor();
  const level = useSettledLevel();
  const kind = subjectKindOf(finding);
  const items = finding.ids.flatMap((id) => findItem(level, kind, id) ?? []);
  if (items.length === 0) return null;
  const goTo = (chosen: typeof items): void =>
    goToSubjects(
      editor,
      kind,
      chosen.map(({ id }) => id),
    );
  return (
    <div className="subjects">
      {items.slice(0, MOST_LINKS).map((item) => (
        <button key={item.id} type="button" className="button plain" onClick={() => goTo([item])}>
          {kind === 'towerType' && <TowerIcon level={level} typeId={item.id} />}
          <span className="clip-text">{'groups' in item ? waveName(level, item) : nameOf(item)}</span>
        </button>
      ))}
      {items.length > MOST_LINKS && (
        <button type="button" className="button plain" onClick={() => goTo(items)}>
          All {items.length}
        </button>
      )}
    </div>
  );
}

export function FindingList({ findings }: { findings: readonly Finding[] }): ReactElement {
  const [isRoomy] = useState(innerHeight >= ROOMY_HEIGHT);
  return (
    <ul className="findings">
      {findings.map((finding) => (
        <li key={finding.topic} className={finding.isWorrying ? 'warning' : undefined}>
          <Icon icon={TOPIC_ICONS[finding.topic]} size={15} />
          <details open={isRoomy && finding.isWorrying}>
            <summary>
              <h3>{finding.title}</h3>
              <Icon icon={ChevronRight} size={14} />
            </summary>
            <p className="note">{finding.text}</p>
            <Subjects finding={finding} />
          </details>
        </li>
      ))}
    </ul>
  );
}
