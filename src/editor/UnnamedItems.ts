import { GRUNT_ID } from '../level/create.ts';
import { NAMED_KINDS, type NamedItemKind } from '../level/edits/items.ts';
import { itemsOf, referencesTo } from '../level/items.ts';
import { KINDS } from '../level/kinds/index.ts';
import { idsOf } from '../level/kinds/lists.ts';
import type { Level } from '../level/schema.ts';

interface Item {
  id: string;
  name: string;
}

/** An item as it was made. */
export interface Unnamed extends Item {
  kind: NamedItemKind;
}

/** As `enemy3` or a new level's `grunt`, which nobody chose, where a ready-made enemy's `runner` was. */
function isPlaceholder(kind: NamedItemKind, id: string): boolean {
  return id.replace(/\d+$/, '#') === `${KINDS[kind].idPrefix}#` || (kind === 'enemy' && id === GRUNT_ID);
}

const keyOf = (kind: NamedItemKind, id: string): string => `${kind} ${id}`;

/**
 * The items that were made in the editor and still have the name that they were made with. An entry outlasts the
 * naming, and merely stops matching, so that an undo makes its item unnamed again.
 */
export class UnnamedItems {
  private readonly made = new Map<string, Unnamed>();

  add(items: readonly Unnamed[]): void {
    for (const { kind, id, name } of items) this.made.set(keyOf(kind, id), { kind, id, name });
  }

  /** Notes the items that an edit added: those that it `made` are unnamed, unless something already asked for their ids. */
  noteAdded(before: Level, after: Level, how: 'made' | 'brought'): void {
    for (const kind of changedKinds(before, after)) {
      const old = new Set(idsOf(itemsOf(before, kind)));
      const added = itemsOf(after, kind).filter(({ id }) => !old.has(id));
      const askedFor = new Set(added.length > 0 ? referencesTo(before, kind) : []);
      for (const { id, name } of added)
        if (how === 'made' && !askedFor.has(id)) this.add([{ kind, id, name }]);
        // What is cut and pasted back is as unnamed as it was.
        else if (this.made.get(keyOf(kind, id))?.name !== name) this.forget(kind, id);
    }
  }

  /** Takes all that a new level starts with as unnamed, but for what a project's roster gave it. */
  noteNewLevel(level: Level): void {
    this.noteAdded({ ...level, enemies: level.project?.roster.enemies ?? [], waves: [] }, level, 'made');
  }

  forget(kind: NamedItemKind, id: string): void {
    this.made.delete(keyOf(kind, id));
  }

  /** For a level that leaves the editor: a game may come to rely on any id that was chosen. */
  fixWordIds(): void {
    for (const { kind, id } of this.made.values()) if (!isPlaceholder(kind, id)) this.forget(kind, id);
  }

  /** The items of a kind that were unnamed in one level, and have another name in the other. */
  namedBetween(before: Level, after: Level, kind: NamedItemKind): Item[] {
    if (itemsOf(before, kind) === itemsOf(after, kind)) return [];
    const names = new Map(this.ofKind(before, kind).map(({ id, name }) => [id, name]));
    return itemsOf(after, kind).filter(({ id, name }) => names.has(id) && names.get(id) !== name);
  }

  /** Those that are still unnamed after a reload, when nothing says any more whether the level has been exported. */
  lastingIn(level: Level): Unnamed[] {
    return NAMED_KINDS.flatMap((kind) => this.ofKind(level, kind)).filter(({ kind, id }) => isPlaceholder(kind, id));
  }

  private ofKind(level: Level, kind: NamedItemKind): Unnamed[] {
    return itemsOf(level, kind).flatMap(({ id, name }) => {
      const made = this.made.get(keyOf(kind, id));
      // A name that was only rubbed out is no name yet.
      return made && (name === made.name || name.trim() === '') ? { kind, id, name } : [];
    });
  }
}

function changedKinds(before: Level, after: Level): NamedItemKind[] {
  return NAMED_KINDS.filter((kind) => itemsOf(before, kind) !== itemsOf(after, kind));
}
