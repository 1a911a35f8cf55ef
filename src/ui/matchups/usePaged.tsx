import { ChevronLeft, ChevronRight } from 'lucide';
import { useState, type ReactElement } from 'react';
import { nameOf } from '../../level/wording.ts';
import { TextField } from '../fields/TextField.tsx';
import { Button } from '../primitives/Button.tsx';

/** One page of a list. A search and buttons to turn the page appear when the list can be longer than a page. */
export function usePaged<Item extends { id: string; name: string }>(
  items: readonly Item[],
  size: number,
  nouns: string,
  longest = items.length,
): { shown: Item[]; controls: ReactElement | undefined } {
  const [search, setSearch] = useState('');
  const [wanted, setWanted] = useState(0);
  const isLong = longest > size;
  const text = isLong ? search.trim().toLowerCase() : '';
  const found = items.filter((item) => nameOf(item).toLowerCase().includes(text));
  const last = Math.max(0, Math.ceil(found.length / size) - 1);
  const page = Math.min(wanted, last);
  const shown = found.slice(page * size, (page + 1) * size);
  const find = (typed: string): void => {
    setSearch(typed);
    setWanted(0);
  };
  // The pages go round, so that a button is never disabled under the focus.
  const turn = (by: number): void => setWanted((page + by + last + 1) % (last + 1));
  const controls = (
    <div className="pager">
      <TextField bare label={`Find ${nouns}`} placeholder={`Find ${nouns}`} value={search} onChange={find} />
      <Button
        look="icon"
        icon={ChevronLeft}
        label={`Previous ${nouns}`}
        disabled={last === 0}
        onClick={() => turn(-1)}
      />
      <span className="note figures" role="status">
        {shown.length > 0 ? `${page * size + 1}–${page * size + shown.length} of ${found.length}` : 'none'}
      </span>
      <Button look="icon" icon={ChevronRight} label={`Next ${nouns}`} disabled={last === 0} onClick={() => turn(1)} />
    </div>
  );
  return { shown, controls: isLong ? controls : undefined };
}
