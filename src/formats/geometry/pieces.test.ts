import fc from 'fast-check';
import { expect, it } from 'vitest';
import { between, legPoints, pointOnCubic, type Piece } from '../../core/internal.ts';
import { networkOf } from '../../level/network.ts';
import { walkedPieces } from './pieces.ts';
import { anyNamedLevel, levelOf, straying } from './testing/levels.ts';

const PARTS = Array.from({ length: 41 }, (_, i) => i / 40);
const pointsOn = (piece: Piece) =>
  PARTS.map((t) => (piece.length === 4 ? pointOnCubic(piece, t) : between(...piece, t)));

it('keeps every leg within 0.01 cell of what enemies walk', () => {
  fc.assert(
    fc.property(anyNamedLevel, (level) => {
      for (const leg of networkOf(level).legs)
        expect(straying(walkedPieces(leg).flatMap(pointsOn), legPoints(leg))).toBeLessThan(0.01);
    }),
    { seed: 16, numRuns: 40 },
  );
});

it('gives a smooth leg as its cubic, or as its steps where it is so long that they stray from it', () => {
  const piecesAt = (size: number) => {
    const waypoints = [0, 1, 1, 2].map((x, i) => ({ x: x * size, y: (i >> 1) * size }));
    const leg = networkOf(levelOf({ paths: [{ smooth: true, waypoints }] })).legs[1];
    expect(straying(walkedPieces(leg).flatMap(pointsOn), legPoints(leg))).toBeLessThan(0.01);
    return walkedPieces(leg).map(({ length }) => length);
  };
  expect(piecesAt(4)).toEqual([4]);
  expect(new Set(piecesAt(60))).toEqual(new Set([2]));
});
