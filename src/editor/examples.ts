/** Files in `public/examples/`. The first is what a first visit opens. */
export const EXAMPLES = [
  { file: 'lantern-pass.json', name: 'Lantern Pass' },
  { file: 'first-path.json', name: 'First path' },
  { file: 'two-ways-round.json', name: 'Two ways round' },
  { file: 'patrol.json', name: 'Patrol' },
  { file: 'winding-road.json', name: 'Winding road' },
] as const;
