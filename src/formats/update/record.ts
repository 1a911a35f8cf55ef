import * as z from 'zod';
import type { Level } from '../../level/schema.ts';
import { NOTE, noteIn } from '../notes.ts';

const recordSchema = z.object({
  /** By id, the name that each path of the map had in the level. */
  paths: z.record(z.string(), z.string()),
  /** By id, each marker's object in the map and its place. An id alone may since have passed to another marker. */
  markers: z.record(z.string(), z.tuple([z.string(), z.number(), z.number()])).optional(),
});

/** What the last update found in the map. A level that was only imported has none. */
export type MapRecord = z.output<typeof recordSchema>;

/** In characters, which is some hundreds of markers. */
const LONGEST = 20_000;

export function recordOf({ properties }: Level): MapRecord | undefined {
  return noteIn(properties?.[NOTE.fromMap], recordSchema);
}

export function withRecord(level: Level, record: MapRecord): Level {
  const texts = [record, { paths: record.paths }].map((each) => JSON.stringify(each));
  const text = texts.find(({ length }) => length <= LONGEST) ?? '';
  return { ...level, properties: { ...level.properties, [NOTE.fromMap]: text } };
}
