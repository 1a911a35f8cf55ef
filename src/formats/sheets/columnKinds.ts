import type { Level, Properties } from '../../level/schema.ts';
import { without } from '../../level/without.ts';
import { quote } from '../../level/wording.ts';
import { readScalar } from '../read/scalars.ts';
import { LEVEL_SHAPE, type Field, type Scalar, type ScalarShape, type Shape } from '../shape.ts';
import { flagIn, membersCell, membersIn, numberIn, propertyCell, propertyIn, textCell, textIn } from './cellText.ts';
import type { DecimalMark, Parsed } from './cellText.ts';
import { finderOf, referenceTo, type Referent } from './references.ts';

export interface CellContext {
  level: Level;
  /** The decimal mark that the other cells of a sheet show. */
  mark?: DecimalMark | undefined;
  /** Reads a reference as a file has it, which is by id where somebody chose the id. */
  isForFile?: boolean;
}

export interface Column<Item> {
  /** The field, such as `speed`, `slow.factor` or `properties.boss`. */
  key: string;
  header: string;
  /** What else sheets call it, the likeliest first, in lower case and without spaces. */
  names: readonly string[];
  unit?: string | undefined;
  kind: 'text' | 'number' | 'flag' | 'choice' | 'reference' | 'list' | 'property';
  /** All that a flag or a choice can be. */
  choices?: readonly string[] | undefined;
  /** What a reference, or each member of a list, names. */
  refers?: Referent | undefined;
  /** Whether a table shows it even when no item uses it. */
  isBasic: boolean;
  /** Whether the item has more than the default here. */
  isUsed: (item: Item) => boolean;
  read: (item: Item, context: CellContext) => string;
  /** The item with that cell, and the same item if nothing changes. An empty cell gives the default, or removes an effect. */
  write: (item: Item, cell: string, context: CellContext) => Parsed<Item>;
}

export interface Spec {
  header: string;
  /** Parted by spaces. */
  names?: string;
  unit?: string;
  refers?: Referent;
  isBasic?: boolean;
  /** For a part of an effect: what all its parts start as. Emptying the first part removes the effect. */
  starter?: Record<string, number>;
  /** Other words for a choice, parted by spaces. */
  synonyms?: Record<string, string>;
}

type Fields = Record<string, unknown>;

function fieldAt(path: string): Field {
  let field = { shape: LEVEL_SHAPE as Shape } as Field;
  for (const key of path.split('.')) {
    const owner = field.shape.kind === 'list' ? field.shape.member : field.shape;
    const next = owner.kind === 'object' && owner.fields.find((other) => other.key === key);
    if (!next) throw new TypeError(`A level has no field ${path}.`);
    field = next;
  }
  return field;
}

const UNIT_AFTER = /(?<=\d)\s?(ms|min|s|secs?|seconds?|%|[x×]|hp|g|gold|cells?|tiles?)$/i;
const IN_SECONDS: Record<string, (value: number) => number> = {
  ms: (n) => n / 1000,
  s: (n) => n,
  min: (n) => n * 60,
};

/** Also as people type it: `1.5s`, `500 ms`, `1:30`, `×2`, `150%`, `+10%` or `$40`. */
function amountIn(cell: string, { schema }: ScalarShape, { unit }: Spec, { mark }: CellContext): Parsed<number> {
  const [, minutes, seconds] = /^(\d+):([0-5]\d(?:\.\d+)?)$/.exec(cell) ?? [];
  if (minutes) return { value: Number(minutes) * 60 + Number(seconds) };
  const digits = cell.replace(/^[x×$€£]\s?/i, '').replace(UNIT_AFTER, '');
  const number = numberIn(digits, mark, !mark && digits.includes(',') && !schema.safeParse(1.5).success);
  const after = UNIT_AFTER.exec(cell)?.[1]?.toLowerCase() ?? '';
  if (!number || (after === '%' && unit !== '×')) return { refusal: `It must be a number, not ${quote(cell)}.` };
  if ('refusal' in number) return number;
  if (after === '%') return { value: ((/^[-+−]/.test(cell) ? 100 : 0) + number.value) / 100 };
  const time = IN_SECONDS[after.replace(/^sec.*/, 's')]?.(number.value);
  // A time in place of a rate is the time between two shots.
  return time === undefined ? number : { value: unit === 'shots/s' ? time && 1 / time : time };
}

function scalarIn(cell: string, shape: ScalarShape, spec: Spec, context: CellContext): Parsed<Scalar> {
  if (shape.type === 'boolean') {
    const value = flagIn(cell);
    return value === undefined ? { refusal: `It must be yes or no, not ${quote(cell)}.` } : { value };
  }
  if (spec.refers) return referenceIn(textIn(cell), spec.refers, context);
  const written = shape.type === 'number' ? amountIn(cell, shape, spec, context) : { value: textIn(cell) };
  if ('refusal' in written) return written;
  const word = cell.toLowerCase().replace(/\P{L}/gu, '');
  const meant = Object.entries(spec.synonyms ?? {}).find(([, words]) => words.split(' ').includes(word))?.[0];
  const reading = readScalar(meant ?? written.value, shape);
  return 'complaint' in reading ? { refusal: `It ${reading.complaint}` } : reading;
}

function referenceIn(text: string, referent: Referent, { level }: CellContext): Parsed<string> {
  const id = text && finderOf(level, referent).findAnyNumber(text)?.id;
  const noun = referent === 'towerType' ? 'tower type' : referent;
  return id === undefined ? { refusal: `There is no ${noun} called ${quote(text)}.` } : { value: id };
}

function put(item: Fields, key: string, value: unknown): Fields {
  return value === undefined ? without(item, key) : { ...item, [key]: value };
}

/** A cell that says what the item already has changes nothing, even if it names something that is missing. */
function column<Item>(
  key: string,
  spec: Spec,
  parts: Pick<Column<Fields>, 'kind' | 'choices' | 'isUsed' | 'read' | 'write'>,
): Column<Item> {
  const { header, names = '', unit, refers, isBasic = false } = spec;
  const write: Column<Fields>['write'] = (item, cell, context) => {
    const before = parts.read(item, context);
    if (cell.trim() === before && context.mark !== ',') return { value: item };
    const written = parts.write(item, cell.trim(), context);
    return 'value' in written && parts.read(written.value, context) === before ? { value: item } : written;
  };
  const made: Column<Fields> = {
    ...parts,
    key,
    header,
    names: names.split(' ').filter(Boolean),
    unit,
    refers,
    isBasic,
    write,
  };
  return made as unknown as Column<Item>;
}

/** The column of a field of the members of `list`, such as `waves.groups`. The schema gives its type, rules and default. */
export function fieldColumn<Item>(list: string, key: string, spec: Spec): Column<Item> {
  const { shape, required, defaultValue, since } = fieldAt(`${list}.${key}`);
  if (shape.kind !== 'scalar') throw new TypeError(`${key} does not fit in one cell.`);
  const [own = key, part] = key.split('.');
  const valueOf = (item: Fields): unknown =>
    part ? (item[own] as Fields | undefined)?.[part] : (item[own] ?? defaultValue);
  const withValue = (item: Fields, value: unknown): Fields => {
    if (!part) return put(item, own, since > 1 && value === defaultValue ? undefined : value);
    return put(item, own, { ...spec.starter, ...(item[own] as Fields | undefined), [part]: value });
  };
  const plainKind = ({ string: 'text', number: 'number', boolean: 'flag' } as const)[shape.type];
  return column(key, spec, {
    kind: spec.refers ? 'reference' : shape.options ? 'choice' : plainKind,
    choices: shape.type === 'boolean' ? ['yes', 'no'] : shape.options?.map(String),
    isUsed: (item) => valueOf(item) !== (part ? undefined : defaultValue),
    read(item, { level, isForFile }) {
      const value = valueOf(item) as Scalar | undefined;
      if (typeof value === 'boolean') return value ? 'yes' : 'no';
      if (typeof value !== 'string') return String(value ?? '');
      // In a file, an empty cell leaves the choice open.
      if (value === '' && (spec.refers ? isForFile : defaultValue === undefined)) return '""';
      return textCell(spec.refers ? referenceTo(value, level, spec.refers, isForFile) : value);
    },
    write(item, cell, context) {
      if (cell !== '') {
        const parsed = scalarIn(cell, shape, spec, context);
        return 'value' in parsed ? { value: withValue(item, parsed.value) } : parsed;
      }
      if (!part) return required ? { refusal: 'It needs a number.' } : { value: withValue(item, defaultValue) };
      const isKept = item[own] !== undefined && part !== Object.keys(spec.starter!)[0];
      return { value: isKept ? withValue(item, defaultValue ?? spec.starter![part]) : without(item, own) };
    },
  });
}

export const NO_MEMBERS = /^(none|[-–—])$/i;

/** A list in one cell, such as `bat × 3, imp × 1`. A member's first field is its name, and its second its amount. */
export function listColumn<Item>(list: string, key: string, spec: Spec): Column<Item> {
  const { shape } = fieldAt(`${list}.${key}`);
  const [name, amount] = shape.kind === 'list' && shape.member.kind === 'object' ? shape.member.fields : [];
  if (!name) throw new TypeError(`${key} is no list.`);
  const { refers } = spec;
  const membersOf = (item: Fields): Record<string, Scalar>[] => (item[key] ?? []) as Record<string, Scalar>[];
  return column(key, spec, {
    kind: 'list',
    isUsed: (item) => membersOf(item).length > 0,
    read: (item, { level, isForFile }) =>
      membersCell(
        membersOf(item).map((member) => ({
          name: refers ? referenceTo(String(member[name.key]), level, refers, isForFile) : String(member[name.key]),
          ...(amount && { amount: String(member[amount.key]) }),
        })),
      ),
    write(item, cell, context) {
      const members: Fields[] = [];
      for (const member of NO_MEMBERS.test(cell) ? [] : membersIn(cell)) {
        const isKept = !refers || membersOf(item).some((own) => own[name.key] === member.name);
        const named = isKept ? { value: member.name } : referenceIn(member.name, refers, context);
        if ('refusal' in named) return named;
        if (amount?.required && !member.amount)
          return { refusal: `${quote(member.name)} needs a ${amount.key}, as in "${member.name.slice(0, 20)} × 0.5".` };
        const counted =
          amount && scalarIn(member.amount ?? '1', amount.shape as ScalarShape, { header: '', unit: '×' }, context);
        if (counted && 'refusal' in counted) return counted;
        members.push({ [name.key]: named.value, ...(counted && { [amount.key]: counted.value }) });
      }
      return { value: put(item, key, members.length > 0 ? members : undefined) };
    },
  });
}

export const PROPERTY_KEY = 'properties.';

/** Any name, even `__proto__`, is just a name. */
export function propertyColumn<Item extends { properties?: Properties | undefined }>(name: string): Column<Item> {
  const propertiesOf = (item: Fields): Properties => (item.properties ?? {}) as Properties;
  const isUsed = (item: Fields): boolean => Object.hasOwn(propertiesOf(item), name);
  return column(
    PROPERTY_KEY + name,
    { header: name },
    {
      kind: 'property',
      isUsed,
      read: (item) => (isUsed(item) ? propertyCell(propertiesOf(item)[name]!) : ''),
      write(item, cell, { mark }) {
        const own = propertiesOf(item);
        const properties = cell === '' ? without(own, name) : { ...own, [name]: propertyIn(cell, mark) };
        return { value: put(item, 'properties', Object.keys(properties).length > 0 ? properties : undefined) };
      },
    },
  );
}
