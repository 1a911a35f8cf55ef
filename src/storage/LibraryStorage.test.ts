import 'fake-indexeddb/auto';
import { IDBFactory } from 'fake-indexeddb';
import { deleteDB } from 'idb';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { Document } from '../editor/Document.ts';
import { newLevel } from '../level/create.ts';
import { openDatabase } from './database.ts';
import { Library } from './Library.ts';
import { LibraryStorage } from './LibraryStorage.ts';

/** As in a browser, its entries are its own keys. */
class WebStorage {
  getItem(key: string) {
    return this[key] ?? null;
  }
  setItem(key: string, value: string) {
    this[key] = value;
  }
  removeItem(key: string) {
    delete this[key];
  }
}

let channels: EventTarget[];

beforeEach(() => {
  // Only `flush` writes, so a page that a test has left behind stays dead.
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  channels = [];
  class Channel extends EventTarget {
    constructor() {
      super();
      channels.push(this);
    }
    postMessage(data: string) {
      for (const other of channels) if (other !== this) other.dispatchEvent(new MessageEvent('message', { data }));
    }
  }
  const globals = {
    window: globalThis,
    navigator: {},
    indexedDB: new IDBFactory(),
    localStorage: new WebStorage(),
    sessionStorage: new WebStorage(),
    BroadcastChannel: Channel,
  };
  for (const [name, value] of Object.entries(globals)) vi.stubGlobal(name, value);
});

afterEach(() => {
  vi.useRealTimers();
  vi.restoreAllMocks();
  vi.unstubAllGlobals();
});

function newTab() {
  const library = new Library();
  const listener = { changedElsewhere: vi.fn(), keptBoth: vi.fn(), storedAgain: vi.fn(), failed: vi.fn() };
  const storage = new LibraryStorage(library, listener);
  const open = (openable) => {
    const document = new Document(openable.level);
    const rename = (name: string) => document.edit('Rename', (level) => ({ ...level, name }));
    return { library, listener, storage, document, rename, saver: openable.keep(document) };
  };
  return { library, storage, open };
}

function tabWithDraft() {
  const { storage, open } = newTab();
  return open(storage.draft(newLevel(), 'new'));
}

async function tabWithStored() {
  const tab = tabWithDraft();
  tab.rename('first');
  await tab.storage.flush();
  return tab;
}

async function resumedTab() {
  const { storage, open } = newTab();
  return open((await storage.resume()).stored);
}

const storedNames = async () => (await new Library().list()).map(({ name }) => name).toSorted();
const journals = () => Object.keys(localStorage).filter((key) => key.startsWith('marchline.journal.'));
const fillStorage = () =>
  vi.spyOn(Library.prototype, 'write').mockRejectedValue(new DOMException('', 'QuotaExceededError'));

test('a draft is resumed by name until its first settled edit, and from the library after it', async () => {
  const { document, storage } = tabWithDraft();
  document.begin('Rename');
  document.update((level) => ({ ...level, name: 'mine' }));
  await storage.flush();
  expect(await newTab().storage.resume()).toEqual({ draftName: 'new' });
  document.commit();
  await storage.flush();
  expect((await resumedTab()).saver).toMatchObject({ level: { name: 'mine' }, state: { status: 'saved' } });
});

test('a failed write is listed and tried again, also once its document is closed', async () => {
  const { storage, saver, rename } = await tabWithStored();
  const full = fillStorage();
  rename('second');
  saver.close();
  await storage.flush();
  expect(storage.store.getState().failing).toEqual([saver]);
  expect(saver.state.failure).toContain('full');
  full.mockRestore();
  vi.advanceTimersByTime(1000);
  await vi.waitFor(() => expect(storage.store.getState().failing).toEqual([]));
  expect(await storedNames()).toEqual(['second']);
});

async function closeWithUnsaved(tab, name: string) {
  const full = fillStorage();
  tab.rename(name);
  expect(tab.storage.secureWork()).toBe(true);
  await tab.storage.flush();
  vi.clearAllTimers();
  return full;
}

test('what a closing page could not store is replayed from its journal', async () => {
  (await closeWithUnsaved(await tabWithStored(), 'last words')).mockRestore();
  expect(journals()).toHaveLength(1);
  expect((await resumedTab()).saver.level.name).toBe('last words');
  expect([await storedNames(), journals()]).toEqual([['last words'], []]);
});

test('a journal that still cannot be stored opens as unsaved work, and goes once it is stored', async () => {
  const full = await closeWithUnsaved(await tabWithStored(), 'last words');
  const { saver } = await resumedTab();
  expect([saver.level.name, saver.isUnsaved, journals().length]).toEqual(['last words', true, 1]);
  full.mockRestore();
  await saver.flush();
  expect([await storedNames(), journals()]).toEqual([['last words'], []]);
});

test('a journal for a level that has moved on is kept beside it, and is what opens', async () => {
  const [closing, other] = [await tabWithStored(), await resumedTab()];
  (await closeWithUnsaved(closing, 'mine')).mockRestore();
  other.rename('theirs');
  await other.storage.flush();
  expect((await resumedTab()).saver.level.name).toBe('mine (recovered)');
  expect(await storedNames()).toEqual(['mine (recovered)', 'theirs']);
});

test('work that can be put nowhere is not safe', () => {
  const { storage, rename } = tabWithDraft();
  fillStorage();
  rename('mine');
  vi.stubGlobal('localStorage', undefined);
  expect(storage.secureWork()).toBe(false);
});

test('another tab’s change is taken over as an undo step, and is not written back', async () => {
  const [here, there] = [await tabWithStored(), await resumedTab()];
  there.rename('theirs');
  await there.storage.flush();
  await vi.waitFor(() => expect(here.listener.changedElsewhere).toHaveBeenCalledOnce());
  expect([here.document.state.level.name, here.saver.state.status]).toEqual(['theirs', 'saved']);
  here.document.undo();
  await here.storage.flush();
  expect(await storedNames()).toEqual(['first']);
});

test('when two tabs change a level at once, the second goes on as a copy', async () => {
  const [here, there] = [await tabWithStored(), await resumedTab()];
  here.rename('left');
  there.rename('right');
  await Promise.all([here.storage.flush(), there.storage.flush()]);
  expect(await storedNames()).toEqual(['left', 'right (copy)']);
  expect(there.listener.keptBoth).toHaveBeenCalledExactlyOnceWith('right', 'right (copy)');
  expect((await resumedTab()).saver.level.name).toBe('right (copy)');
});

const BACKGROUND = { image: 'data:image/png;base64,AAAA', x: 0, y: 0, opacity: 1 };

async function tabWithImage() {
  const tab = await tabWithStored();
  tab.document.edit('Set background', (level) => ({ ...level, background: BACKGROUND }));
  await tab.storage.flush();
  return tab;
}

test('a level that another tab deletes says so, until it is brought back or changed', async () => {
  const [{ saver, storage, rename }, other] = [await tabWithStored(), new Library()];
  for (const isDeleted of [true, false, true]) {
    await other.setDeleted(saver.state.id, isDeleted);
    await storage.flush();
    expect(saver.state.status).toBe(isDeleted ? 'deleted' : 'saved');
  }
  const late = newTab();
  expect(late.open(await late.storage.load(saver.state.id)).saver.state.status).toBe('deleted');
  rename('second');
  await storage.flush();
  expect([saver.state.status, (await other.record(saver.state.id)).deletedAt]).toEqual(['saved', undefined]);
});

test('the journal of a level that another tab erased holds its images', async () => {
  const [tab, other] = [await tabWithImage(), new Library()];
  await other.setDeleted(tab.saver.state.id, true);
  await tab.storage.flush();
  await other.erase(tab.saver.state.id);
  await tab.storage.flush();
  expect([tab.saver.state.status, await storedNames()]).toEqual(['deleted', []]);
  (await closeWithUnsaved(tab, 'last words')).mockRestore();
  expect((await resumedTab()).saver.level).toMatchObject({ name: 'last words', background: BACKGROUND });
});

test('when the store is removed, the open level is stored again with its images', async () => {
  const { listener, saver } = await tabWithImage();
  await deleteDB('marchline');
  await vi.waitFor(() => expect(listener.storedAgain).toHaveBeenCalledExactlyOnceWith('first'));
  expect(await new Library().load(saver.state.id)).toMatchObject({ level: { background: BACKGROUND } });
});

test('a level that can be neither found nor stored again is not called saved', async () => {
  const { listener, saver } = await tabWithStored();
  fillStorage();
  await deleteDB('marchline');
  await vi.waitFor(() => expect(saver.state.status).toBe('failed'));
  expect(listener.storedAgain).not.toHaveBeenCalled();
});

test('what could not be stored is at hand: open, closed, or left by an earlier visit', async () => {
  await closeWithUnsaved(tabWithDraft(), 'earlier');
  const { storage, open } = newTab();
  const closed = open(storage.draft(newLevel()));
  closed.rename('closed');
  closed.saver.close();
  open(storage.draft(newLevel())).rename('open');
  expect([...(await storage.unstored()).values()].map(({ name }) => name)).toEqual(['earlier', 'closed', 'open']);
});

test('a damaged level comes with what was found, and a snapshot that can take its place', async () => {
  const { storage, saver } = await tabWithStored();
  const database = await openDatabase(() => {});
  await database.put('levels', { ...(await database.get('levels', saver.state.id)), text: '{' });
  const { stored } = await newTab().storage.resume();
  expect(stored).toMatchObject({ fault: 'corrupt', data: { text: '{' } });
  expect(await storage.load(await stored.snapshot.restore())).toMatchObject({ level: { name: 'first' } });
});

test('a library that cannot be read at the start is reported until a write succeeds', async () => {
  const { storage, open } = newTab();
  vi.spyOn(Library.prototype, 'list').mockRejectedValueOnce(new DOMException('', 'SecurityError'));
  expect(await storage.resume()).toEqual({});
  expect(storage.store.getState().failure).toContain('blocks storage');
  open(storage.draft(newLevel())).rename('mine');
  await storage.flush();
  expect(storage.store.getState().failure).toBeUndefined();
});
