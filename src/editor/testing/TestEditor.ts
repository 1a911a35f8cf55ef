import { newLevel } from '../../level/create.ts';
import { runJob } from '../../workers/jobs.ts';
import { commandForKeys, runCommand } from '../commands/index.ts';
import { Document } from '../Document.ts';
import { Editor } from '../Editor.ts';
import { doubleClick, feedbackOf, pointerDown, pointerMove, pointerUp } from '../input.ts';

type Cell = readonly [number, number];
type Held = { shift?: boolean; mod?: boolean; alt?: boolean };

function pointerAt([x, y]: Cell, held: Held) {
  return { x, y, shift: false, mod: false, alt: false, device: 'mouse' as const, ...held };
}

/** Runs a job a moment later on this thread, with copies going in and out as they would for a worker. */
export async function runHere(name, args, signal, onProgress) {
  await new Promise((resolve) => setImmediate(resolve));
  signal.throwIfAborted();
  const answer = structuredClone(await runJob(name, structuredClone(args), onProgress));
  signal.throwIfAborted();
  return answer;
}

/** An editor driven as a hand would, with a host that only keeps the clipboard. */
export class TestEditor extends Editor {
  readonly idle: () => Promise<unknown>;
  private held: Held = {};

  constructor(level = newLevel(), clipboard = { text: '' }, runJobWith = runHere) {
    const pending: Promise<unknown>[] = [];
    const host = {
      autoplay: true,
      runJob: runJobWith,
      cores: 4,
      openText() {},
      attempt: (work: Promise<unknown>) => void pending.push(work),
      copyText: (text: string) => void (clipboard.text = text),
      readClipboard: (take: (text: string) => void) => take(clipboard.text),
    };
    super(new Document(level), host as never);
    this.idle = () => Promise.all(pending);
    this.set({ camera: { x: 0, y: 0, zoom: 40 } });
  }

  get level() {
    return this.state.level;
  }

  /** Each path as `x,y x,y …`, with `>x,y` after a waypoint for each of its links. */
  get sketch() {
    const all = this.level.paths.flatMap((path) => path.waypoints);
    const at = (point?: { x: number; y: number }) => (point ? `${point.x},${point.y}` : '?');
    return this.level.paths.map((path) =>
      path.waypoints
        .map((w) => [at(w), ...w.links.map(({ to }) => at(all.find(({ id }) => id === to)))].join('>'))
        .join(' '),
    );
  }

  holding(held: Held, action: () => void) {
    this.held = held;
    action();
    this.held = {};
    return this;
  }

  down(cell: Cell) {
    pointerDown(this, pointerAt(cell, this.held));
    return this;
  }

  move(...cells: Cell[]) {
    for (const cell of cells) pointerMove(this, pointerAt(cell, this.held));
    return this;
  }

  up(cell: Cell) {
    pointerUp(this, pointerAt(cell, this.held));
    return this;
  }

  click(...cells: Cell[]) {
    for (const cell of cells) this.down(cell).up(cell);
    return this;
  }

  doubleClick(cell: Cell) {
    doubleClick(this.click(cell, cell), pointerAt(cell, this.held));
    return this;
  }

  drag(from: Cell, ...through: Cell[]) {
    return this.down(from)
      .move(...through)
      .up(through.at(-1)!);
  }

  press(...keys: string[]) {
    for (const key of keys) commandForKeys(this, key)?.run(this);
    return this;
  }

  run(...ids: string[]) {
    for (const id of ids) runCommand(this, id);
    return this;
  }

  /** Draws a path and goes back to the select tool with nothing selected. */
  draw(...cells: Cell[]) {
    return this.press('P')
      .click(...cells)
      .press('Enter', 'V', 'Escape');
  }

  feedbackAt(cell: Cell) {
    return feedbackOf(this.move(cell));
  }
}
