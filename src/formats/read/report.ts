import { formatCount, listing, quote, type Loss, type Message, type Position } from '../message.ts';

/** Of each severity. More would bury the reader, and a file can hold millions. */
export const MOST_MESSAGES = 1000;

/** The offset of a warning that has no one place, and so gets no line or column. */
export const WHOLE_FILE = -1;

/** An error after which reading cannot go on. */
export class Refusal extends Error {
  readonly offset: number;

  constructor(text: string, offset = 0) {
    super(text);
    this.offset = offset;
  }
}

/** The file may be sound, but holds more of something than is read. */
export class LimitRefusal extends Refusal {}

/** A fault of the file as a whole. Whatever else was noted is only its echo, and is not listed. */
export class SoleRefusal extends Refusal {}

/** A fault that is found before the reader has the file's text, and so brings its own place. */
export class PlacedRefusal extends SoleRefusal {
  readonly position: Position;

  constructor(text: string, position: Position) {
    super(text, WHOLE_FILE);
    this.position = position;
  }
}

/** The file ends before what it began is complete. */
export class CutShort extends SoleRefusal {
  constructor(sign: string, offset: number) {
    super(`The file is cut short: ${sign}.`, offset);
  }
}

/** A comment or a bracket runs to the file's end, and nothing shows which of the two is at fault. */
export function neverClosed(mark: string, offset: number): Refusal {
  return new SoleRefusal(`The file is cut short, or this ${quote(mark)} is never closed.`, offset);
}

export function unlessRefused<Value>(read: () => Value): Value | undefined {
  try {
    return read();
  } catch (error) {
    if (error instanceof Refusal) return undefined;
    throw error;
  }
}

export function notWrittenBack(what: string): string {
  return `${what} is not written back.`;
}

/** Collects what is wrong with one file, by offset into its text. */
export class Report {
  errorCount = 0;
  /** The first thing in the file that the level will not hold. */
  firstLoss: { offset: number; text: string } | undefined;
  private warningCount = 0;
  private firstUnlistedWarning = 0;
  private readonly notes: (Message & { offset: number })[] = [];

  error(offset: number, text: string): void {
    if (this.errorCount === MOST_MESSAGES) {
      throw new Refusal(`Reading stopped here, after ${formatCount(MOST_MESSAGES)} errors.`, offset);
    }
    this.errorCount++;
    this.notes.push({ severity: 'error', text, offset });
  }

  /** The text is asked for only if it will be listed. */
  warn(offset: number, text: () => string): void {
    if (this.warningCount < MOST_MESSAGES) this.notes.push({ severity: 'warning', text: text(), offset });
    if (this.warningCount === MOST_MESSAGES) this.firstUnlistedWarning = offset;
    this.warningCount++;
  }

  /** Warns of something that has no one place. */
  warnOfFile(text: string): void {
    this.warn(WHOLE_FILE, () => text);
  }

  /** Warns as in `Left out the tiles of: "A", "B".`, unless there are no names. */
  warnOfNames(opening: string, names: readonly string[]): void {
    if (names.length > 0) this.warnOfFile(`${opening}: ${listing([...new Set(names)])}.`);
  }

  /** Warns of something that the level will not hold. */
  lose(offset: number, text: () => string): void {
    this.passOver(offset, text);
    this.warn(offset, text);
  }

  /** Notes something that the level will not hold, and that is no cause for a warning, such as a comment. */
  passOver(offset: number, text: () => string): void {
    if (offset < (this.firstLoss?.offset ?? Infinity)) this.firstLoss = { offset, text: text() };
  }

  /** Notes what reading threw: a `Refusal`, or something that no reader expected. */
  refuse(error: unknown): void {
    const refusal = error instanceof Refusal ? error : new Refusal(`The file could not be read: ${String(error)}`);
    if (refusal instanceof SoleRefusal) this.notes.length = this.warningCount = 0;
    const position = refusal instanceof PlacedRefusal ? refusal.position : {};
    this.notes.push({ severity: 'error', text: refusal.message, offset: refusal.offset, ...position });
  }

  placedLoss(positionAt: (offset: number) => Position): Loss | undefined {
    return this.firstLoss && { text: this.firstLoss.text, ...positionAt(this.firstLoss.offset) };
  }

  /** In file order. */
  messages(positionAt: (offset: number) => Position): Message[] {
    const notes = this.notes.toSorted((a, b) => a.offset - b.offset);
    if (this.warningCount > MOST_MESSAGES) {
      const text = `Further warnings, not listed: ${formatCount(this.warningCount - MOST_MESSAGES)}.`;
      notes.push({ severity: 'warning', text, offset: this.firstUnlistedWarning });
    }
    return notes.map(({ offset, ...message }) => ({
      ...message,
      ...(offset !== WHOLE_FILE && positionAt(offset)),
    }));
  }
}

export function pastLimit(most: number, what: string, offset: number): Refusal {
  return new LimitRefusal(`The file is past the limit of ${formatCount(most)} ${what}.`, offset);
}
