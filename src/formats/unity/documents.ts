import { FAILSAFE_SCHEMA, load, YAMLException } from 'js-yaml';
import { LIMITS } from '../../level/limits.ts';
import { quote } from '../message.ts';
import { pastLimit, Refusal } from '../read/report.ts';

/** Every scalar is text, since a file id has more digits than a number holds. */
export type Fields = Partial<Record<string, unknown>>;

/** One serialised object. Most are never parsed. */
export interface UnityDocument {
  id: string;
  /** Such as `Transform`. */
  type: string;
  /** It only stands in for an object of a prefab. */
  isStripped: boolean;
  /** From its type's line on. */
  text: string;
  offset: number;
}

const DEEPEST_INDENT = 16;
const HEADING = /^--- !u!\d+ &(-?\d+)( stripped)?[ \t]*\n(?=(\w+):)/gm;

export function splitDocuments(text: string): UnityDocument[] {
  const documents: UnityDocument[] = [];
  for (const { 0: heading, 1: id = '', 2: stripped, 3: type = '', index } of text.matchAll(HEADING)) {
    if (documents.length === LIMITS.items) throw pastLimit(LIMITS.items, 'objects', index);
    const last = documents.at(-1);
    if (last) last.text = text.slice(last.offset, index);
    const offset = index + heading.length;
    documents.push({ id, type, isStripped: stripped !== undefined, text: text.slice(offset), offset });
  }
  return documents;
}

/** Unity leaves a script's odd texts unquoted, so a document that is not needed may well not be YAML. */
export function fieldsOf({ text, type, offset }: UnityDocument): Fields {
  // Unity closes a text that ends in a line break at the margin, where YAML allows only a new key.
  const indented = text.replace(/\n(?=['"])/g, '\n' + ' '.repeat(DEEPEST_INDENT));
  try {
    return asFields(asFields(load(indented, { schema: FAILSAFE_SCHEMA, json: true, maxAliases: 0 }))[type]);
  } catch (error) {
    if (!(error instanceof YAMLException)) throw error;
    throw new Refusal(
      `Not a valid Unity file: ${error.reason}.`,
      offset + Math.min(text.length, error.mark?.position ?? 0),
    );
  }
}

/** A field that is a reference, found without parsing the document. */
export function referenceIn({ text }: UnityDocument, field: RegExp): string {
  return field.exec(text)?.[1] ?? '0';
}

export function asFields(value: unknown): Fields {
  return typeof value === 'object' && value !== null ? value : {};
}

export function asList(value: unknown): unknown[] {
  return Array.isArray(value) ? value : [];
}

export function asText(value: unknown): string {
  return typeof value === 'string' ? value : '';
}

/** The id of an object in this same file. A reference to another file has a `guid`. */
export function idOf(reference: unknown): string {
  const { fileID, guid } = asFields(reference);
  return guid === undefined ? asText(fileID) : '';
}

/** The parts of a vector or quaternion, as many as there are defaults. */
export function numbersOf<const Parts extends number[]>(
  value: unknown,
  defaults: Parts,
  offset: number,
): { [K in keyof Parts]: number } {
  const numbers = defaults.map((otherwise, i) => {
    const text = asText(asFields(value)['xyzw'[i]!]);
    if (Number.isFinite(Number(text))) return text ? Number(text) : otherwise;
    throw new Refusal(`Not a valid Unity file: ${quote(text)} is not a number.`, offset);
  });
  return numbers as { [K in keyof Parts]: number };
}
