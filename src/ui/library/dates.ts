export function dateText(time: number, seconds = false): string {
  return new Date(time).toLocaleString(undefined, { dateStyle: 'medium', timeStyle: seconds ? 'medium' : 'short' });
}
