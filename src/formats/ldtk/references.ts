import type { Reference } from '../import/survey.ts';
import { Report } from '../read/report.ts';
import { readLdtkProject } from './parse.ts';

/** The separate levels and the images that a project names. */
export function ldtkReferences(text: string): Reference[] {
  const project = readLdtkProject(text, new Report());
  const levels = [project, ...project.worlds].flatMap((world) => world.levels);
  // The project does not show which of its tilesets a separate level uses.
  const tilesets = levels.some(({ layerInstances }) => !layerInstances) ? project.defs.tilesets : [];
  const images = [
    ...tilesets.map(({ relPath }) => relPath),
    ...levels.flatMap(({ bgRelPath, layerInstances }) => [
      bgRelPath,
      ...(layerInstances ?? []).map((layer) => layer.__tilesetRelPath),
    ]),
  ];
  return [
    ...levels.flatMap(({ externalRelPath: path }): Reference[] => (path ? [{ kind: 'level', path }] : [])),
    ...[...new Set(images)].flatMap((path): Reference[] => (path ? [{ kind: 'image', path }] : [])),
  ];
}
