import { ArrowRight, Check, CircleAlert, TriangleAlert } from 'lucide';
import type { ReactElement, ReactNode } from 'react';
import { withRoster } from '../../level/project/roster.ts';
import { whyNoFirstTower } from '../../level/startingGold.ts';
import { clockText, counted } from '../../level/wording.ts';
import { VERDICT_ICONS } from '../plans/parts.tsx';
import { Icon } from '../primitives/Icon.tsx';
import { useProjectState } from '../project/useProject.ts';
import { shortMargin } from '../solver/marginScale.ts';
import { defenceOf, type Row } from './rows.ts';
import { useMargins } from './useCampaign.ts';

function Cell({ isStale, title, children }: { isStale: boolean; title?: string; children: ReactNode }): ReactElement {
  return (
    <span role="cell" className="two-lines" title={title} data-stale={isStale || undefined}>
      {children}
    </span>
  );
}

function Coming(): ReactElement {
  return (
    <span role="cell" aria-busy>
      <span className="coming" />
    </span>
  );
}

export function LengthCell({ own, figures, isStale }: Row): ReactElement {
  if (!own || !figures) return <Coming />;
  return (
    <Cell isStale={isStale} title="Minutes and seconds until the last wave ends">
      <span className="figures">{figures.seconds === Infinity ? 'No end' : clockText(figures.seconds, 0)}</span>
      <span className="note">{counted(own.waves.length, 'wave')}</span>
    </Cell>
  );
}

export function ProblemsCell({ figures, isStale }: Row): ReactElement {
  if (!figures) return <Coming />;
  const { errors, warnings, problems } = figures;
  const unquoted = errors + warnings - problems.length;
  return (
    <Cell isStale={isStale} title={[...problems, ...(unquoted > 0 ? [`And ${unquoted} more.`] : [])].join('\n')}>
      {errors > 0 && (
        <span className="with-icon error">
          <Icon icon={CircleAlert} size={14} />
          {counted(errors, 'error')}
        </span>
      )}
      {warnings > 0 && (
        <span className="with-icon warning">
          <Icon icon={TriangleAlert} size={14} />
          {counted(warnings, 'warning')}
        </span>
      )}
      {problems.length === 0 && (
        <span className="with-icon muted">
          <Icon icon={Check} size={14} />
          None
        </span>
      )}
    </Cell>
  );
}

export function VerdictCell({ own, figures, was, isStale }: Row): ReactElement {
  if (!own || !figures) return <Coming />;
  const { look, title, cause } = figures.verdict;
  return (
    <Cell isStale={isStale} title={was ? `${cause}\nBefore the roster changed: ${was.cause}` : cause}>
      {was && (
        <span className="with-icon note">
          <span className="clip-text">
            Was <s>{was.title}</s>
          </span>
          <Icon icon={ArrowRight} size={12} />
          <span className="unseen">now</span>
        </span>
      )}
      <span className={`with-icon verdict ${look}`}>
        <Icon icon={VERDICT_ICONS[look]} size={15} />
        <span className="clip-text">{title}</span>
      </span>
      {!was && <span className="note clip-text">{defenceOf(own)}</span>}
    </Cell>
  );
}

export function MarginCell({ name, own, margin, marginKey, isStale }: Row): ReactElement {
  const roster = useProjectState(({ copy }) => copy.project.value);
  const part = useMargins(({ searching }) => (searching?.key === marginKey ? searching?.part : undefined));
  if (!margin && part === undefined) return <Coming />;
  if (!margin)
    return (
      <Cell isStale={isStale}>
        <progress aria-label={`Search of ${name}`} value={part} />
      </Cell>
    );
  if ('obstacle' in margin)
    return (
      <Cell isStale={isStale} title={margin.obstacle}>
        <span className="note wrapped">{margin.obstacle}</span>
      </Cell>
    );
  const isLost = margin.margin < 1;
  const tooPoor = isLost && own ? whyNoFirstTower(withRoster(own, roster)) : undefined;
  const remark = tooPoor
    ? 'No gold for a tower'
    : margin.nothingToBuy
      ? 'Nothing to buy'
      : isLost && 'No way to win found';
  const meaning = `The best plan found holds against ${shortMargin(margin.margin)} the enemies’ health.`;
  return (
    <Cell isStale={isStale} title={tooPoor ?? margin.nothingToBuy ?? meaning}>
      <strong className={isLost ? 'level-margin leaky figures' : 'level-margin figures'}>
        {shortMargin(margin.margin)}
      </strong>
      {remark && <span className="note clip-text">{remark}</span>}
    </Cell>
  );
}
