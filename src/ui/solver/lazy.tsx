import { Suspense, type ReactElement, type ReactNode } from 'react';
import { useChrome } from '../editorContext.ts';
import { lazyView } from '../primitives/lazyView.tsx';
import type { MarginChartProps } from './MarginChart.tsx';

// Stand-ins for the first screen. The rest of this folder loads when "How hard is it?" is first asked.

const Panel = lazyView(async () => (await import('./views.ts')).DifficultyPanel);
const Tune = lazyView(async () => (await import('./views.ts')).TuneView);
const Margins = lazyView<MarginChartProps>(
  async () => (await import('./views.ts')).MarginChart,
  ({ otherwise }) => otherwise,
);

function OnceAsked({ otherwise, children }: { otherwise?: ReactNode; children: ReactNode }): ReactNode {
  return useChrome((chrome) => chrome.showsDifficulty) ? (
    <Suspense fallback={otherwise}>{children}</Suspense>
  ) : (
    otherwise
  );
}

export function DifficultyPanel({ isFolded }: { isFolded: boolean }): ReactElement {
  return (
    <OnceAsked>
      <Panel isFolded={isFolded} />
    </OnceAsked>
  );
}

export function MarginChart(props: MarginChartProps): ReactElement {
  return (
    <OnceAsked otherwise={props.otherwise}>
      <Margins {...props} />
    </OnceAsked>
  );
}

export function TuneView(): ReactElement {
  return (
    <OnceAsked>
      <Tune />
    </OnceAsked>
  );
}
