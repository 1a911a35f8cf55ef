import { SLOT } from '../battle/internal.ts';

/** Our own kind is read in any letter case, as choices are. The game's kinds stay as they are written. */
export function readKind(written: string): string {
  return written.trim().toLowerCase() === SLOT ? SLOT : written;
}
