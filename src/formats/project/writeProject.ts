import { imagesIn, isImagePath } from '../../level/images.ts';
import { ROSTER_LISTS, sharedInUse, withRoster } from '../../level/project/roster.ts';
import { projectSchema, type Project } from '../../level/project/schema.ts';
import type { Level, Roster } from '../../level/schema.ts';
import type { Written } from '../format.ts';
import { outlineToJson } from '../json/write.ts';
import { objectShapeOf, type ObjectShape } from '../shape.ts';
import { outline, outlineLevel } from '../write/outline.ts';
import { outlineToXml } from '../xml/write.ts';

export const PROJECT_SHAPE: ObjectShape = objectShapeOf(projectSchema.shape);

export function writeProject(project: Project): string {
  return outlineToJson(outline(project, PROJECT_SHAPE, false));
}

function reliesOnProject(own: Level, roster: Roster): boolean {
  const open = withRoster(own, roster);
  return (
    imagesIn(own).some(({ image }) => isImagePath(image)) ||
    open.towerTypes.length > own.towerTypes.length ||
    ROSTER_LISTS.some((list) => sharedInUse(open, list).length > 0)
  );
}

/** A listed level's file. One that is not whole without its project is version 2, which a version 1 reader refuses. */
export function writeListedLevel(own: Level, roster: Roster, format: string): Written {
  const level = outlineLevel(own, reliesOnProject(own, roster) ? 2 : undefined);
  return format === 'xml' ? outlineToXml('level', level) : { text: outlineToJson(level), messages: [] };
}
