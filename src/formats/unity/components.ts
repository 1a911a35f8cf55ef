import { quote } from '../message.ts';
import { unlessRefused } from '../read/report.ts';
import { EVIDENCE, knotsThrough, type Knot, type Line } from '../scene/lines.ts';
import { IDENTITY, posed, transformed, type Vector } from '../scene/matrix.ts';
import { listedSequence, listName } from '../scene/references.ts';
import { namesOtherThing, namesPath, namesRoute } from '../scene/words.ts';
import { asFields, asList, fieldsOf, idOf, numbersOf, type Fields, type UnityDocument } from './documents.ts';
import type { Hierarchy, UnityObject } from './hierarchy.ts';

/** Two references or vectors in a row, or a spline. Only a script with these is worth parsing. */
const HOLDS_A_LIST = /- \{(?:fileID: -?\d+|x: [^\n{}]*)\}\n *- \{|m_Knots:/;

/** The lines that an object's components hold: a script's lists, a spline and a LineRenderer's positions. */
export function linesOf(object: UnityObject, { byId }: Hierarchy, unread: string[]): Line[] {
  const lines: (Line | undefined)[] = [];
  const listed = (field: string, ids: string[]): Line | undefined =>
    listedSequence(
      object,
      field,
      ids.map((id) => byId.get(id)),
    );
  for (const [field, ids] of object.instance?.references ?? []) lines.push(listed(field, ids));
  for (const component of object.components) {
    if (component.type === 'LineRenderer') lines.push(renderedLine(object, component));
    if (component.type !== 'MonoBehaviour' || !HOLDS_A_LIST.test(component.text)) continue;
    const fields = unlessRefused(() => fieldsOf(component));
    if (!fields) unread.push(object.name);
    for (const { field, items, holder } of listsIn(fields ?? {}, '')) {
      const first = asFields(items[0]);
      if (field.endsWith('m_Knots')) lines.push(spline(object, items, holder, component.offset));
      else if ('fileID' in first) lines.push(listed(field, items.map(idOf)));
      else if ('x' in first) lines.push(listedPlaces(object, field, items, component.offset));
    }
  }
  return lines.flatMap((line) => (line && line.knots.length > 1 ? line : []));
}

/** `field` is the way to the list, as in `lanes.points`. */
function* listsIn(holder: Fields, way: string): Generator<{ field: string; items: unknown[]; holder: Fields }> {
  for (const [key, value] of Object.entries(holder)) {
    const field = way ? `${way}.${key}` : key;
    if (Array.isArray(value)) yield { field, items: value, holder };
    for (const inner of Array.isArray(value) ? value : [value]) yield* listsIn(asFields(inner), field);
  }
}

function listedPlaces(object: UnityObject, field: string, items: unknown[], offset: number): Line | undefined {
  if (!namesPath(object.name, field) && !/^(m?_)?points$/i.test(field)) return undefined;
  const places = items.map((item) => numbersOf(item, [0, 0, 0], offset));
  // Such a list holds each point, then the two handles on the way to the next.
  const isBezier = /bezier/i.test(field) && places.length % 3 === 1;
  const knots = places.flatMap((at, i): Knot[] =>
    !isBezier ? [{ at }] : i % 3 === 0 ? [{ at, in: places[i - 1], out: places[i + 1] }] : [],
  );
  return {
    name: listName(object, field),
    origin: `positions in ${field} of a script`,
    knots: knotsThrough(object.matrix, knots),
    closed: false,
    evidence: namesPath(object.name, field) && !/shape/i.test(field) ? EVIDENCE.namedAsRoad : EVIDENCE.none,
    caveat: `Only the script knows what the positions in ${quote(field)} start from. They were taken as relative to its object.`,
  };
}

/** Of the Splines package, whose tangents turn with their knot. */
function spline(object: UnityObject, items: unknown[], { m_Closed }: Fields, offset: number): Line {
  const vector = (value: unknown): Vector => numbersOf(value, [0, 0, 0], offset);
  const knots = items.map(asFields).map(({ Position, Rotation, TangentIn, TangentOut }): Knot => {
    const pose = posed(vector(Position), numbersOf(asFields(Rotation).value, [0, 0, 0, 1], offset));
    return {
      at: vector(Position),
      in: transformed(pose, vector(TangentIn)),
      out: transformed(pose, vector(TangentOut)),
    };
  });
  const evidence = namesOtherThing(object.name)
    ? EVIDENCE.none
    : namesRoute(object.name)
      ? EVIDENCE.meantAsPath
      : EVIDENCE.guess;
  return {
    name: object.name,
    origin: 'spline',
    knots: knotsThrough(object.matrix, knots),
    closed: m_Closed === '1',
    evidence,
  };
}

function renderedLine({ name, matrix }: UnityObject, component: UnityDocument): Line {
  const { m_Positions, m_UseWorldSpace, m_Loop } = fieldsOf(component);
  const knots = asList(m_Positions).map((item) => ({ at: numbersOf(item, [0, 0, 0], component.offset) }));
  return {
    name,
    origin: 'LineRenderer',
    // Two points are what a new LineRenderer has until a script fills it.
    knots: knots.length > 2 ? knotsThrough(m_UseWorldSpace === '0' ? matrix : IDENTITY, knots) : [],
    closed: m_Loop === '1',
    evidence: namesRoute(name) ? EVIDENCE.namedAsRoad : EVIDENCE.none,
  };
}
