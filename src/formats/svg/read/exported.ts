import { vec3 } from 'gl-matrix';
import { EVIDENCE, type Line } from '../../scene/lines.ts';
import { everyElement, type SvgElement } from './document.ts';
import type { DrawnLine } from './roads.ts';
import type { Shape } from './shapes.ts';

/** Marchline's own export states it. */
export function statedTileSize({ attributes }: SvgElement): number | undefined {
  const size = Number(attributes.get('data-tile-size'));
  return size > 0 && Number.isFinite(size) ? size : undefined;
}

export const isExportedRoute = ({ shape }: DrawnLine): boolean =>
  /^route-\d+$/.test(shape.element.attributes.get('id') ?? '');

export const isExportedMarker = ({ element }: Shape): boolean => element.attributes.has('data-kind');

/** A route is taken under any name. One with no arrow at its end runs into a loop there. */
export function asExported(line: DrawnLine): Line {
  const { knots, closed, shape } = line;
  if (!isExportedRoute(line)) return line;
  const loops = !closed && !shape.element.attributes.has('marker-end');
  const loopTo = loops ? knots.slice(0, -1).findLastIndex(({ at }) => vec3.equals(at, knots.at(-1)!.at)) : -1;
  return { ...line, evidence: EVIDENCE.meantAsPath, loopTo: loopTo < 0 ? undefined : loopTo };
}

/** What the export drew only to be looked at. Any other shape is a marker or a route, or was added afterwards. */
export function sceneryIn({ children }: SvgElement): Set<SvgElement> {
  return new Set(
    children.flatMap((layer) => {
      const id = layer.attributes.get('id');
      if (id === 'tiles' || id === 'towers') return [...everyElement(layer)];
      if (id === 'names') return layer.children.filter(({ tag }) => tag === 'text');
      if (id !== 'ground' && id !== 'grid') return [];
      const backdrop = layer.children.find(({ tag }) => tag === 'rect');
      return layer.children.filter((child) => child === backdrop || child.tag === 'image');
    }),
  );
}

/** The ids of the exported layers that show a part of the level and cannot give it back. */
export function picturesIn({ children }: SvgElement): string[] {
  return children.flatMap((layer) => {
    const id = layer.attributes.get('id') ?? '';
    return id === 'tiles' || id === 'towers' || layer.children.some(({ tag }) => tag === 'image') ? id : [];
  });
}
