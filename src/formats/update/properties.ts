import type { Properties } from '../../level/schema.ts';
import { listing } from '../message.ts';
import type { Account } from './account.ts';

/** Adds the properties that only the map has. One that both have keeps the level's value. */
export function withNewProperties<Item extends { properties?: Properties }>(
  item: Item,
  found: Properties | undefined,
  title: string,
  account: Account,
): Item {
  const own = item.properties ?? {};
  const entries = Object.entries(found ?? {});
  const added = entries.filter(([name]) => !Object.hasOwn(own, name));
  const differing = entries.filter(([name, value]) => Object.hasOwn(own, name) && own[name] !== value);
  const names = (some: typeof entries): string => listing(some.map(([name]) => name));
  if (differing.length > 0) account.notes.push(`${title} keeps its own ${names(differing)}, where the map differs.`);
  if (added.length === 0) return item;
  account.changes.push(`${title} gets the ${added.length > 1 ? 'properties' : 'property'} ${names(added)}.`);
  return { ...item, properties: { ...own, ...Object.fromEntries(added) } };
}
