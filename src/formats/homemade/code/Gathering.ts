import { withoutNumber } from '../words.ts';
import { isRead, type CodePoint } from './points.ts';

export interface CodeList {
  name: string;
  level?: string | undefined;
  points: CodePoint[];
  closed?: boolean;
}

/** The points between one pair of brackets, sorted into lists by the names that they are given or added to. */
export class Gathering {
  private readonly all: CodeList[] = [];
  private readonly open = new Map<string, CodeList>();

  add(name: string, points: readonly CodePoint[]): void {
    if (points.length === 0) return;
    if (!this.open.has(name)) this.open.set(name, this.all[this.all.push({ name, points: [] }) - 1]!);
    for (const point of points) this.open.get(name)!.points.push(point);
  }

  /** What is added to that name from now on is another list. */
  end(name: string, closed = false): void {
    if (closed && this.open.has(name)) this.open.get(name)!.closed = true;
    this.open.delete(name);
  }

  endAll(): void {
    this.open.clear();
  }

  /** Single points called p1, p2 and so on are one list. */
  lists(): CodeList[] {
    const names = new Set(this.all.map(({ name }) => name));
    const numbered = new Map<string, CodeList>();
    return this.all.flatMap((list) => {
      const stem = withoutNumber(list.name);
      if (list.points.length > 1 || names.has(stem)) return list;
      if (numbered.get(stem)?.points.push(...list.points)) return [];
      return numbered.set(stem, { ...list, name: stem }).get(stem)!;
    });
  }
}

/** A call's arguments may hold a colour and a place, or two places among much else. */
export function isList({ points }: CodeList): boolean {
  const read = points.filter(isRead);
  const isMixed = read.length === 2 && read[0]!.amounts.length !== read[1]!.amounts.length;
  return read.length > 1 && 2 * read.length > points.length && !isMixed;
}
