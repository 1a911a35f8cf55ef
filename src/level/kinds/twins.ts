import { sameData } from '../sameData.ts';
import { nameOf } from '../wording.ts';
import type { Family } from './families.ts';

interface Named {
  id: string;
  name: string;
}

const NAME_AND_LOOK = ['id', 'name', 'color', 'shape', 'size', 'sprite'];

/** An earlier paste may have had to call it `Sprinter 2`. */
const stemOf = (item: Named): string =>
  nameOf(item)
    .toLowerCase()
    .replace(/ ?\d+$/, '');

/**
 * Each call of the result finds, for an item of a copy, the level's item that plays just as it does, and goes by its
 * name or by an id that somebody chose. What the two lead to must play alike too.
 */
export function twinFinder<Item extends Named>(
  family: Family<Item>,
  own: readonly Item[],
  offered: readonly Item[],
  isChosenId: (id: string) => boolean,
): (item: Item) => Item | undefined {
  const [ownById, offeredById] = [own, offered].map((items) => new Map(items.map((item) => [item.id, item])));
  const figuresOf = (item: Item): object =>
    Object.fromEntries(Object.entries(family.redirect(item, () => '')).filter(([key]) => !NAME_AND_LOOK.includes(key)));

  function playsAlike(item: Item, other: Item): boolean {
    const pairs = new Map([[`${item.id}\n${other.id}`, [item, other]]]);
    for (const [copy, mine] of pairs.values()) {
      if (!sameData(figuresOf(copy!), figuresOf(mine!))) return false;
      const theirs = family.leadsTo(mine!);
      for (const [at, id] of family.leadsTo(copy!).entries()) {
        const [next, match] = [offeredById!.get(id), ownById!.get(theirs[at]!)];
        if (next && match) pairs.set(`${id}\n${match.id}`, [next, match]);
        else if (next ?? match) return false;
      }
    }
    return true;
  }

  return (item) => {
    const twins = own.filter(
      (other) =>
        ((other.id === item.id && isChosenId(item.id)) || stemOf(other) === stemOf(item)) && playsAlike(item, other),
    );
    return twins.find(({ id }) => id === item.id) ?? twins.find((other) => nameOf(other) === nameOf(item)) ?? twins[0];
  };
}
