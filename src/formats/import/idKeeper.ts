import { idMaker } from '../../level/ids.ts';

/** Gives each item the id that it had, or a new one where it had none or is a copy of an earlier item. */
export function idKeeper(prefix: string, had: (string | undefined)[]): (id: string | undefined) => string {
  const unused = new Set(had.filter((id): id is string => Boolean(id)));
  const nextId = idMaker(prefix, unused);
  return (id = '') => (unused.delete(id) ? id : nextId());
}
