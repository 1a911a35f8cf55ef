import * as z from 'zod';
import type { Unnamed } from '../../editor/UnnamedItems.ts';
import { NAMED_KINDS } from '../../level/edits/items.ts';
import { isRosterKind, LIST_OF, ownerOf } from '../../level/project/roster.ts';
import type { Level } from '../../level/schema.ts';
import { readSetting, writeSetting } from '../../storage/settings.ts';
import { unlessThrown } from '../../storage/unlessThrown.ts';
import type { Session } from './Session.ts';

// A level's file does not say which of its items are yet to be named, so the browser remembers that beside it.

const SETTING = 'unnamed';
const MOST_REMEMBERED = 2000;

/** An item's `owner` is a level in the library or in a project, or a project's roster. */
const rememberedSchema = z.array(
  z.object({ owner: z.string(), kind: z.enum(NAMED_KINDS), id: z.string(), name: z.string() }),
);

function remembered(): z.infer<typeof rememberedSchema> {
  return unlessThrown(() => rememberedSchema.parse(JSON.parse(readSetting(SETTING) ?? '[]'))) ?? [];
}

function isShared(level: Level, { kind, id }: Unnamed): boolean {
  return isRosterKind(kind) && ownerOf(level, LIST_OF[kind], id) === 'project';
}

/** Brings back the open level's unnamed items, and remembers them until it is closed. */
export function rememberUnnamedItems({ editor, current, project }: Session): void {
  const { document } = editor;
  const roster = location.pathname;
  const ownerOfItem = (item: Unnamed): string =>
    isShared(document.settledLevel, item) ? roster : `${roster} ${current.state.id}`;
  document.unnamed.add(remembered().filter((item) => item.owner === ownerOfItem(item)));

  let written = '';
  const write = (): void => {
    const own = document.unnamed
      .lastingIn(document.settledLevel)
      .map((item) => ({ ...item, owner: ownerOfItem(item) }));
    if (JSON.stringify(own) === written || current.state.status === 'untouched') return;
    written = JSON.stringify(own);
    const others = remembered().filter((item) => item.owner !== ownerOfItem(item));
    writeSetting(SETTING, JSON.stringify([...others, ...own].slice(-MOST_REMEMBERED)));
  };
  const subscriptions = [
    document.store.subscribe(({ gesture }) => gesture || write()),
    current.store.subscribe(({ isOpen }) => (isOpen ? write() : subscriptions.forEach((end) => end()))),
    editor.chrome.subscribe(({ dialog }) => {
      if (dialog?.kind === 'export' || dialog?.kind === 'share') document.unnamed.fixWordIds();
    }),
    // A project exports every edit, so there a ready-made item is to be named before going on to something else.
    editor.store.subscribe(({ selection }, before) => {
      if (project && selection.ids[0] !== before.selection.ids[0]) document.unnamed.fixWordIds();
    }),
  ];
}
