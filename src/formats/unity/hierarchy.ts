import { quote } from '../message.ts';
import { Refusal } from '../read/report.ts';
import { IDENTITY, ORIGIN, product, transformed, type Matrix } from '../scene/matrix.ts';
import type { SceneObject } from '../scene/objects.ts';
import { asList, asText, fieldsOf, idOf, referenceIn, type Fields, type UnityDocument } from './documents.ts';
import { prefabInstanceOf, type PrefabInstance } from './prefabInstance.ts';
import { localOf, NO_RECT, type Rect } from './transform.ts';

export interface UnityObject extends SceneObject {
  children: UnityObject[];
  matrix: Matrix;
  /** Its Transform's fields, and the place of that in the file. */
  transform: Fields;
  offset: number;
  components: UnityDocument[];
  instance?: PrefabInstance;
}

export interface Hierarchy {
  root: UnityObject;
  /** Parents first. */
  objects: UnityObject[];
  /** By the id of the object, its transform or any of its components. */
  byId: Map<string, UnityObject>;
}

const GAME_OBJECT = /^ +m_GameObject: \{fileID: (-?\d+)/m;
// Each has a name from before Unity 2018.3, and one from after.
const INSTANCE = /^ +m_Prefab(?:Instance|Internal): \{fileID: (-?\d+)/m;
const SOURCE = /^ +m_(?:CorrespondingSourceObject|PrefabParentObject): \{fileID: (-?\d+)/m;
const OTHER = /^(Camera|Light|Canvas|Grid|Tilemap|Terrain|ParticleSystem|ReflectionProbe)$/;

const isTransform = ({ type }: UnityDocument): boolean => type === 'Transform' || type === 'RectTransform';

function newObject(name: string, role: SceneObject['role'], transform: Fields, offset: number): UnityObject {
  return { name, role, transform, offset, at: ORIGIN, matrix: IDENTITY, children: [], components: [] };
}

/** A name is the one text of an object that Unity may write in a way that YAML does not allow. */
function nameOf(gameObject: UnityDocument | undefined): string {
  const written = gameObject && /^ +m_Name: *(.*)/m.exec(gameObject.text)?.[1];
  return written && /^["']/.test(written) ? asText(fieldsOf(gameObject).m_Name) : (written?.trim() ?? '');
}

export function hierarchyOf(documents: UnityDocument[]): Hierarchy {
  const documentsById = new Map(documents.map((document) => [document.id, document]));
  const byId = new Map<string, UnityObject>();
  const parentIds = new Map<UnityObject, string>();
  /** Unity 4 and old prefab files write an instance's objects out in full. */
  const writtenOut = new Set<string>();

  for (const document of documents.filter((one) => isTransform(one) && !one.isStripped)) {
    const fields = fieldsOf(document);
    const owner = idOf(fields.m_GameObject);
    const role = document.type === 'RectTransform' ? 'widget' : 'point';
    const object = newObject(nameOf(documentsById.get(owner)), role, fields, document.offset);
    byId.set(document.id, object).set(owner, object);
    parentIds.set(object, idOf(fields.m_Father));
    writtenOut.add(referenceIn(document, INSTANCE));
  }

  const roots = asList(documents.filter(({ type }) => type === 'SceneRoots').map(fieldsOf)[0]?.m_Roots).map(idOf);
  const listed = [...parentIds.keys()].flatMap(({ transform }) => asList(transform.m_Children).map(idOf));
  const listedRoots = listed.flatMap((id) => (documentsById.get(id)?.isStripped ? documentsById.get(id)! : []));
  const rootSources = new Map(listedRoots.map((one) => [referenceIn(one, INSTANCE), referenceIn(one, SOURCE)]));
  for (const document of documents) {
    if (!/^Prefab(Instance)?$/.test(document.type) || writtenOut.has(document.id)) continue;
    const instance = prefabInstanceOf(fieldsOf(document), rootSources.get(document.id));
    const role = instance.transform.m_AnchorMin ? 'widget' : 'instance';
    const object = { ...newObject(instance.name, role, instance.transform, document.offset), instance };
    object.caveat = `${quote(instance.name)} is an instance of a prefab. Any waypoint or transform that only the prefab holds is left out.`;
    byId.set(document.id, object);
    parentIds.set(object, instance.parent);
  }

  for (const document of documents) {
    if (byId.has(document.id)) continue;
    const object = byId.get(referenceIn(document, document.isStripped ? INSTANCE : GAME_OBJECT));
    if (!object) continue;
    byId.set(document.id, object);
    if (document.isStripped) continue;
    object.components.push(document);
    if (OTHER.test(document.type)) object.role = 'other';
    else if (object.role === 'point' && /(Mesh|Sprite)Renderer$/.test(document.type)) object.role = 'thing';
  }

  const root = newObject('', 'other', {}, 0);
  for (const [object, id] of parentIds) {
    const parent = id === '0' || id === '' ? root : byId.get(id);
    if (!parent)
      throw new Refusal(`The parent of ${quote(object.name)} is not in the file. It may be cut short.`, object.offset);
    parent.children.push(object);
  }
  const lost = listed.find((id) => id !== '0' && id !== '' && !documentsById.has(id));
  if (lost) throw new Refusal(`The file lists the child ${lost}, but does not hold it. It may be cut short.`);

  const objects = [root];
  const rects = new Map<UnityObject, Rect>();
  for (const parent of objects) {
    const order = parent === root ? roots : (parent.instance?.added ?? asList(parent.transform.m_Children).map(idOf));
    parent.children = inSiblingOrder(
      parent.children,
      order.map((id) => byId.get(id)),
    );
    for (const child of parent.children) {
      const { matrix, rect } = localOf(child.transform, rects.get(parent) ?? NO_RECT, child.offset);
      child.matrix = product(parent.matrix, matrix);
      child.at = transformed(child.matrix, ORIGIN);
      if (!parent.instance) child.caveat ??= parent.caveat;
      else if (!child.instance) child.caveat = parent.caveat;
      rects.set(child, rect);
      objects.push(child);
    }
  }
  return { root, objects, byId };
}

/** The parent's list decides. Where it lacks some, as older files do for prefabs, each child's `m_RootOrder` does. */
function inSiblingOrder(children: UnityObject[], listed: (UnityObject | undefined)[]): UnityObject[] {
  const places = new Map(listed.map((object, place) => [object, place]));
  const isWhole = children.every((child) => places.has(child));
  const placeOf = (child: UnityObject): number =>
    isWhole
      ? places.get(child)!
      : Number(asText(child.transform.m_RootOrder) || (places.get(child) ?? children.length));
  return children.toSorted((a, b) => placeOf(a) - placeOf(b));
}
