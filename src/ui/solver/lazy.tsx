import { lazy, Suspense, type ReactElement, type ReactNode } from 'react';
import { useChrome } from '../editorContext.ts';
import type { MarginChartProps } from './MarginChart.tsx';

// Stand-ins for the first screen. The rest of this folder loads when "How hard is it?" is first asked.

function NotLoaded(): ReactElement {
  return <p className="section note">This could not be loaded. Check your connection and reload the page.</p>;
}

const views = (): Promise<typeof import('./views.ts') | undefined> => import('./views.ts').catch(() => undefined);

const Panel = lazy(async () => ({ default: (await views())?.DifficultyPanel ?? NotLoaded }));
const Tune = lazy(async () => ({ default: (await views())?.TuneView ?? NotLoaded }));
const Margins = lazy(async () => ({
  default: (await views())?.MarginChart ?? (({ otherwise }: MarginChartProps) => otherwise),
}));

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
