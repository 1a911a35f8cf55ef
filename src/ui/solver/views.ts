export { DifficultyPanel } from './DifficultyPanel.tsx';
export { MarginChart } from './MarginChart.tsx';
export { TuneView } from './TuneView.tsx';
