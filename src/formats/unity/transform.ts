import { posed, type Matrix } from '../scene/matrix.ts';
import { numbersOf, type Fields } from './documents.ts';

/** The box of a RectTransform, in which its children are anchored. */
export interface Rect {
  size: readonly number[];
  pivot: readonly number[];
}

export const NO_RECT: Rect = { size: [0, 0], pivot: [0.5, 0.5] };

/** A Transform or a RectTransform, within its parent. */
export function localOf(fields: Fields, parent: Rect, offset: number): { matrix: Matrix; rect: Rect } {
  const position = numbersOf(fields.m_LocalPosition, [0, 0, 0], offset);
  const rotation = numbersOf(fields.m_LocalRotation, [0, 0, 0, 1], offset);
  const scale = numbersOf(fields.m_LocalScale, [1, 1, 1], offset);
  if (!fields.m_AnchoredPosition) return { matrix: posed(position, rotation, scale), rect: NO_RECT };

  const pair = (value: unknown, otherwise: number): number[] => numbersOf(value, [otherwise, otherwise], offset);
  const [least, most, pivot] = [
    pair(fields.m_AnchorMin, 0.5),
    pair(fields.m_AnchorMax, 0.5),
    pair(fields.m_Pivot, 0.5),
  ];
  const span = (axis: number): number => most[axis]! - least[axis]!;
  const anchored = pair(fields.m_AnchoredPosition, 0).map(
    (value, axis) => value + (least[axis]! + span(axis) * pivot[axis]! - parent.pivot[axis]!) * parent.size[axis]!,
  );
  const size = pair(fields.m_SizeDelta, 0).map((delta, axis) => delta + span(axis) * parent.size[axis]!);
  // A canvas that fits the screen is saved with a scale of 0.
  const isDriven = scale.every((factor) => factor === 0);
  return { matrix: posed([...anchored, position[2]], rotation, isDriven ? undefined : scale), rect: { size, pivot } };
}
