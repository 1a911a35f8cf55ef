import { vec3 } from 'gl-matrix';
import { EVIDENCE, type Line } from '../../scene/lines.ts';
import type { SvgElement } from './document.ts';
import type { DrawnLine } from './roads.ts';

/** Marchline's own export states it. */
export function statedTileSize({ attributes }: SvgElement): number | undefined {
  const size = Number(attributes.get('data-tile-size'));
  return size > 0 && Number.isFinite(size) ? size : undefined;
}

export const isExportedRoute = ({ shape }: DrawnLine): boolean =>
  /^route-\d+$/.test(shape.element.attributes.get('id') ?? '');

/** A route is taken under any name. One with no arrow at its end runs into a loop there. */
export function asExported(line: DrawnLine): Line {
  const { knots, closed, shape } = line;
  if (!isExportedRoute(line)) return line;
  const loops = !closed && !shape.element.attributes.has('marker-end');
  const loopTo = loops ? knots.slice(0, -1).findLastIndex(({ at }) => vec3.equals(at, knots.at(-1)!.at)) : -1;
  return { ...line, evidence: EVIDENCE.meantAsPath, loopTo: loopTo < 0 ? undefined : loopTo };
}

/** The ids of the exported layers that show a part of the level and cannot give it back. */
export function picturesIn({ children }: SvgElement): string[] {
  return children.flatMap((layer) => {
    const id = layer.attributes.get('id') ?? '';
    return id === 'tiles' || id === 'towers' || layer.children.some(({ tag }) => tag === 'image') ? id : [];
  });
}
