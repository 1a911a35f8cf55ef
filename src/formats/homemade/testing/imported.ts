import { importLevel, type ImportOptions } from '../../import/importLevel.ts';

/** Each path of the imported level, as `0,1 3,1`. */
export function ways(text: string, options: ImportOptions = {}): string[] {
  const { level } = importLevel(text, options);
  return (
    level?.paths.map(({ waypoints }) => waypoints.map(({ x, y }) => `${x},${y}`).join(' ')) ?? [said(text, options)]
  );
}

export function said(text: string, options: ImportOptions = {}): string {
  return importLevel(text, options)
    .messages.map((message) => message.text)
    .join('\n');
}
