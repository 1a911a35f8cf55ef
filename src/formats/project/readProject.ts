import { newLevel } from '../../level/create.ts';
import { fillMissingIds } from '../../level/items.ts';
import {
  MOST_EXPORTS,
  MOST_LEVELS,
  PROJECT_FILE,
  PROJECT_FORMAT,
  PROJECT_VERSION,
  projectSchema,
  type Project,
} from '../../level/project/schema.ts';
import { FORMAT_VERSION } from '../../level/schema.ts';
import { integrityFaults } from '../integrity.ts';
import { parseJson } from '../json/parse.ts';
import { formatPath, quote, type Loss, type ValuePath } from '../message.ts';
import { matchFields } from '../read/fields.ts';
import { fileText } from '../read/fileText.ts';
import { offsetFinder } from '../read/locate.ts';
import { positionFinder } from '../read/positions.ts';
import type { ReadResult } from '../read/readLevel.ts';
import { Refusal, Report } from '../read/report.ts';
import type { TreeNode } from '../read/tree.ts';
import { validateTree } from '../read/validate.ts';
import { WRITERS } from '../registry.ts';
import { looseName } from '../shape.ts';
import { pathFrom } from './paths.ts';
import { PROJECT_SHAPE } from './writeProject.ts';

export interface ReadProject extends Pick<ReadResult, 'messages' | 'locate'> {
  /** With its paths tidied. Undefined when any message is an error. */
  project: Project | undefined;

  loss: Loss | undefined;
}

type Complain = (place: ValuePath, complaint: string) => void;

function checkKind(root: TreeNode): void {
  const fields = new Map([...matchFields(root, PROJECT_SHAPE)].map(([{ key }, node]) => [key, node]));
  const [format, version] = [fields.get('format'), fields.get('version')];
  if (looseName(String(format?.value)) !== looseName(PROJECT_FORMAT))
    throw new Refusal(`This is not a project: its "format" must be "${PROJECT_FORMAT}".`, (format ?? root).offset);
  if (!version) throw new Refusal('"version" is missing from the project.', root.offset);
  if (Number(version.value) > PROJECT_VERSION)
    throw new Refusal(
      `The project is version ${Number(version.value)}, from a newer Marchline. This one reads version ${PROJECT_VERSION}: update it to open the project.`,
      version.offset,
    );
}

/** Tidies the paths and the names of formats, and checks what the schema cannot. */
function tidy(project: Project, complain: Complain): Project {
  const path = (written: string, ...place: ValuePath): string => {
    const tidied = pathFrom('', written);
    if (tidied === undefined)
      complain(place, `must be a relative path that stays inside the project's folder, not ${quote(written)}.`);
    return tidied ?? written;
  };
  if (project.levels.length > MOST_LEVELS)
    complain(['levels', MOST_LEVELS], `is past the limit of ${MOST_LEVELS} levels in a project.`);
  if (project.exports.length > MOST_EXPORTS)
    complain(['exports', MOST_EXPORTS], `is past the limit of ${MOST_EXPORTS} exports in a project.`);

  const listed = new Set<string>();
  const levels = project.levels.map((written, i) => {
    const file = path(written, 'levels', i);
    if (file === '' || file.toLowerCase() === PROJECT_FILE) complain(['levels', i], 'must name a level file.');
    if (listed.has(file)) complain(['levels', i], `lists ${quote(file)} a second time.`);
    listed.add(file);
    return file;
  });
  const exports = project.exports.map((entry, i) => {
    const to = WRITERS.find(({ id }) => looseName(id) === looseName(entry.to))?.id;
    if (!to)
      complain(
        ['exports', i, 'to'],
        `must be one of ${WRITERS.map(({ id }) => id).join(', ')}, not ${quote(entry.to)}.`,
      );
    return { ...entry, to: to ?? entry.to, folder: path(entry.folder, 'exports', i, 'folder') || '.' };
  });
  const maps = project.maps.map((map, i) => ({
    ...map,
    level: path(map.level, 'maps', i, 'level'),
    file: path(map.file, 'maps', i, 'file'),
  }));
  return { ...project, levels, exports, maps };
}

/** Reads a `marchline.json`. Never throws: whatever is wrong is in `messages`. */
export function readProject(input: Uint8Array | string): ReadProject {
  const report = new Report();
  let text = '';
  let offsetOf: ((place: ValuePath) => number) | undefined;
  let project: Project | undefined;
  try {
    text = fileText(input, report, PROJECT_FILE);
    const root = parseJson(text, report);
    checkKind(root);
    const find = (offsetOf = offsetFinder(root, PROJECT_SHAPE));
    const data = validateTree(root, PROJECT_SHAPE, { report, version: FORMAT_VERSION });
    for (const fault of integrityFaults(data, PROJECT_SHAPE)) report.error(find(fault.path), fault.text);
    if (report.errorCount === 0) {
      project = tidy(projectSchema.parse(data), (place, complaint) =>
        report.error(find(place), `${formatPath(place)} ${complaint}`),
      );
      fillMissingIds({ ...newLevel(), enemies: project.enemies, towerTypes: project.towerTypes });
    }
  } catch (error) {
    report.refuse(error);
  }
  const positionAt = positionFinder(text);
  return {
    project: report.errorCount > 0 ? undefined : project,
    messages: report.messages(positionAt),
    loss: report.placedLoss(positionAt),
    locate: (place) => offsetOf && positionAt(offsetOf(place)),
  };
}
