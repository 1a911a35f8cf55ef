import type { IncomingMessage } from 'node:http';
import { text } from 'node:stream/consumers';
import * as z from 'zod';
import { formatPath } from '../../formats/message.ts';
import type { Changes, OnDisk } from '../../formats/project/protocol.ts';
import { readProject } from '../../formats/project/readProject.ts';
import { writeProject } from '../../formats/project/writeProject.ts';
import { LIMITS } from '../../level/limits.ts';
import { projectSchema } from '../../level/project/schema.ts';
import { levelSchema } from '../../level/schema.ts';
import { findMaps } from '../project/maps.ts';
import { NotListed } from '../project/saveChanges.ts';
import { unlistedLevels } from '../project/unlistedLevels.ts';
import type { LiveProject } from './LiveProject.ts';
import { mapContents } from './mapRoutes.ts';

const MOST_BYTES = 8 * LIMITS.fileBytes;

export class BadRequest extends Error {}

/** Its answer is sent as JSON. */
export type Route = (live: LiveProject, query: URLSearchParams, request: IncomingMessage) => Promise<unknown>;

const revision = z.string().nullable();
const changesSchema = z.object({
  project: z.object({ value: projectSchema, revision }).optional(),
  levels: z.array(
    z.object({
      file: z.string(),
      value: levelSchema,
      revision,
      replaces: z.object({ file: z.string(), revision }).optional(),
    }),
  ),
  editing: z.object({ file: z.string(), wave: z.int().min(0) }).optional(),
});

async function changesIn(request: IncomingMessage): Promise<Changes> {
  if (!(Number(request.headers['content-length']) <= MOST_BYTES))
    throw new BadRequest(`a save must state its length, and be at most ${MOST_BYTES / 2 ** 20} MB`);
  const body: unknown = await text(request)
    .then((json) => JSON.parse(json) as unknown)
    .catch(() => undefined);
  const { data: changes, error } = changesSchema.safeParse(body);
  if (!changes) throw new BadRequest(`${formatPath(error.issues[0]!.path)} is not valid`);
  if (!changes.project) return changes;
  // Only what the reader would open is written, so the same rules confine its paths.
  const { project, messages } = readProject(writeProject(changes.project.value));
  if (!project) throw new BadRequest(messages.find(({ severity }) => severity === 'error')!.text.replace(/\.$/, ''));
  return { ...changes, project: { ...changes.project, value: project } };
}

function onDisk<Value>({ value, revision: at, messages, loss }: OnDisk<Value>): OnDisk<Value> {
  return { value, revision: at, messages, loss };
}

export const ROUTES: ReadonlyMap<string, Route> = new Map<string, Route>([
  ['GET state', (live) => live.state()],
  ['GET project', ({ inTurn, files }) => inTurn(async () => onDisk(await files.project()))],
  [
    'GET levels',
    ({ inTurn, files }, query) =>
      inTurn(async () => {
        const listed = await files.listed();
        const unlisted = query.getAll('file').find((file) => !listed.includes(file));
        if (unlisted !== undefined) throw new NotListed(unlisted);
        return Promise.all(query.getAll('file').map(async (file) => onDisk(await files.level(file))));
      }),
  ],
  ['GET unlisted', ({ files }) => unlistedLevels(files)],
  ['GET maps', ({ files }) => findMaps(files)],
  ['GET map', ({ files }, query) => mapContents(files.folder, query)],
  ['GET map-checksum', ({ maps }, query) => maps.of(query.get('file') ?? '')],
  ['POST save', async (live, _query, request) => live.save(await changesIn(request))],
]);
