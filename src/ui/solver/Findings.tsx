import { ChevronRight, ShieldCheck, ShieldQuestionMark, SlidersVertical, type IconNode } from 'lucide';
import { useState, type ReactElement, type ReactNode } from 'react';
import { EASY_MARGIN, type Finding } from '../../balance/solver/findings.ts';
import type { ShownAnswer } from '../../editor/solver/answers.ts';
import { goToSubjects, subjectKindOf } from '../../editor/solver/subjects.ts';
import { findItem } from '../../level/items.ts';
import { nameOf, waveName } from '../../level/wording.ts';
import { useEditor, useSettledLevel } from '../editorContext.ts';
import { Icon } from '../primitives/Icon.tsx';
import { TowerIcon } from '../primitives/itemIcons.tsx';
import { KeepPlanButton } from './BestPlanActions.tsx';
import './findings.css';
import { TOPIC_ICONS } from './icons.ts';
import { heightOf, percent } from './marginScale.ts';
import { TunedTable } from './TunedTable.tsx';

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

export function LevelFinding({ finding, margin }: { finding: Finding; margin: number | undefined }): ReactElement {
  return (
    <div className="level-finding">
      <h3 className={finding.isWorrying ? 'warning' : 'good'}>
        <Icon icon={finding.isWorrying ? ShieldQuestionMark : ShieldCheck} size={18} />
        {finding.title}
      </h3>
      {margin !== undefined && <MarginGauge margin={margin} />}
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

interface RowProps {
  icon: IconNode;
  title: string;
  isWorrying?: boolean;
  children: ReactNode;
}

function Row({ icon, title, isWorrying = false, children }: RowProps): ReactElement {
  const [isRoomy] = useState(innerHeight >= ROOMY_HEIGHT);
  return (
    <li className={isWorrying ? 'warning' : undefined}>
      <Icon icon={icon} size={15} />
      <details open={isRoomy && isWorrying}>
        <summary>
          <h3>{title}</h3>
          <Icon icon={ChevronRight} size={14} />
        </summary>
        {children}
      </details>
    </li>
  );
}

export function FindingList({ findings, shown }: { findings: readonly Finding[]; shown: ShownAnswer }): ReactElement {
  const { level, tuned, solution } = shown;
  return (
    <ul className="findings">
      {tuned && (
        <Row icon={SlidersVertical} title="What tuning changed">
          <TunedTable level={level} tuned={tuned} />
        </Row>
      )}
      {findings.map((finding) => (
        <Row
          key={finding.topic}
          icon={TOPIC_ICONS[finding.topic]}
          title={finding.title}
          isWorrying={finding.isWorrying}
        >
          <p className="note">{finding.text}</p>
          <Subjects finding={finding} />
          {finding.topic === 'better' && (
            <div className="subjects">
              <KeepPlanButton best={solution!.better!} />
            </div>
          )}
        </Row>
      ))}
    </ul>
  );
}
