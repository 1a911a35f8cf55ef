import { Cache } from './Cache.ts';
import type { Level } from './schema.ts';

const caches = new WeakMap<Level, Cache>();

/**
 * A document gives one cache to every version of its level. An edit then keeps the values that it did not touch, and
 * the versions that undo keeps alive hold none of their own. Any other level has a cache to itself.
 */
export function shareCache(level: Level, cache: Cache): void {
  cache.takeFrom(caches.get(level));
  caches.set(level, cache);
}

/** A value that is worked out once for the parts of a level that `inputsOf` lists. Nothing may ever change it. */
export function derived<Value, Args extends unknown[] = []>(
  inputsOf: (level: Level, ...args: Args) => readonly unknown[],
  compute: (level: Level, args: Args, newest: Value | undefined) => Value,
): (level: Level, ...args: Args) => Value {
  return (level, ...args) => {
    if (!caches.has(level)) shareCache(level, new Cache());
    return caches.get(level)!.get<Value>(compute, inputsOf(level, ...args), (newest) => compute(level, args, newest));
  };
}
