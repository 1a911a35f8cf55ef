import type { Reference } from '../../import/survey.ts';
import { Report } from '../../read/report.ts';
import { members, parseDocument, textOf } from './document.ts';
import { flattenLayers } from './layers.ts';
import { imageSourceOf, tileNodesOf } from './tilesets.ts';

/** The files that a map, a tileset or a template names. */
export function tiledReferences(text: string): Reference[] {
  const root = parseDocument(text, new Report());
  const layers = flattenLayers(root).map(({ node }) => node);
  const tilesets = [root, ...members(root, 'tileset')];
  const named = (kind: Reference['kind'], paths: string[]): Reference[] =>
    [...new Set(paths)].filter(Boolean).map((path) => ({ kind, path }));
  return [
    ...named(
      'tileset',
      tilesets.map((tileset) => textOf(tileset, 'source')),
    ),
    ...named(
      'template',
      layers.flatMap((layer) => members(layer, 'object').map((object) => textOf(object, 'template'))),
    ),
    ...named('image', [...tilesets, ...tilesets.flatMap(tileNodesOf), ...layers].map(imageSourceOf)),
  ];
}
