import { groupsByKey } from '../../collections.ts';
import { graphOf, walksOver } from '../../objects/graph.ts';
import { bestOf, type Knot, type Line } from '../../scene/lines.ts';
import { namesOtherThing } from '../../scene/words.ts';
import { drawnLine, isNamedAsRoad, type DrawnLine } from './roads.ts';

/** To a tenth of a pixel, since drawing programs round what they write. */
const placeOf = ({ at }: Knot): string => at.map((value) => Math.round(value * 10)).join();

function lookOf({ shape, width }: DrawnLine): string {
  const { group, words, isHidden, style } = shape;
  return JSON.stringify([group, isNamedAsRoad(shape), namesOtherThing(words), isHidden, style.stroke, width]);
}

/** Pieces that look alike are one line where each starts at the end of the one before. */
export function joinedEndToEnd(lines: DrawnLine[]): DrawnLine[] {
  const keyOf = (line: DrawnLine, end: number): string => lookOf(line) + placeOf(line.knots.at(end)!);
  const open = lines.filter(({ closed }) => !closed);
  const startingAt = groupsByKey(open, (line) => keyOf(line, 0));
  const steps = open.flatMap((line): [DrawnLine, DrawnLine][] => {
    const next = startingAt.get(keyOf(line, -1))?.[0];
    return next ? [[line, next]] : [];
  });
  const entered = new Set(steps.map(([, next]) => next));
  const { walks } = walksOver(graphOf(lines, steps), [...lines.filter((line) => !entered.has(line)), ...lines]);
  return walks.map(({ nodes: [first, ...rest] }) => {
    const knots = [...first!.knots];
    for (const piece of rest) {
      knots.push({ ...knots.pop()!, out: piece.knots[0]!.out });
      for (const knot of piece.knots.slice(1)) knots.push(knot);
    }
    return rest.length > 0 ? drawnLine(first!.shape, { knots, closed: false }) : first!;
  });
}

/** A line that starts on a corner of a road forks from it, and one that ends there merges into it. */
export function withJunctions(lines: Line[]): Line[] {
  const corners = new Map(
    bestOf(lines)
      .toReversed()
      .flatMap((line) =>
        (line.closed ? line.knots : line.knots.slice(1, -1)).map((knot) => [placeOf(knot), { line, knot }]),
      ),
  );
  return lines.map((line) => {
    const meeting = (knot: Knot, i: number): Knot => {
      const corner = i === 0 || i === line.knots.length - 1 ? corners.get(placeOf(knot)) : undefined;
      return corner && corner.line !== line ? { ...knot, sameAs: corner.knot } : knot;
    };
    return line.closed ? line : { ...line, knots: line.knots.map(meeting) };
  });
}
