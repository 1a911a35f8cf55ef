import { LIMITS } from '../../../level/limits.ts';
import { quote } from '../../message.ts';
import { pastLimit, Refusal } from '../../read/report.ts';
import { IDENTITY, moved, product, type Matrix } from '../../scene/matrix.ts';
import { namesOtherThing, namesRoute } from '../../scene/words.ts';
import { everyElement, namesOf, type SvgElement } from './document.ts';
import { lengthOf, transformOf, viewportOf, type Size } from './space.ts';
import { StyleSheet, type Style } from './style.ts';

/** An element as it is drawn. One that is used twice gives two. */
export interface Shape {
  element: SvgElement;
  /** Into the page's pixels. */
  matrix: Matrix;
  style: Style;
  view: Size;
  name: string;
  /** What a person called it, and the nearest group that has a name. */
  words: string;
  group: string;
  isHidden: boolean;
}

export interface Contents {
  page: Size | undefined;
  shapes: Shape[];
  /** What `use` elements refer to in other files, or to nothing. */
  missing: string[];
}

const GROUPS = new Set(['svg', 'g', 'a', 'switch', 'symbol', 'defs']);
const SHAPES = new Set(['path', 'polyline', 'polygon', 'line', 'rect', 'circle', 'ellipse', 'text', 'image']);
const MOST_ELEMENTS = 100_000;

/** A layer of roads stays one, whatever the groups in it are called, unless they are called something else. */
function groupWithin({ words, group }: Shape): string {
  return namesRoute(group) && !namesRoute(words) && !namesOtherThing(words) ? group : words || group;
}

/** Everything that a drawing shows, or would show if it were not hidden. */
export function contentsOf(root: SvgElement): Contents {
  const elements = [...everyElement(root)];
  const sheet = new StyleSheet(elements.flatMap(({ tag, text }) => (tag === 'style' ? text : [])).join('\n'));
  const byId = new Map(elements.toReversed().map((element) => [`#${element.attributes.get('id')}`, element]));
  const used = new Set(
    elements.flatMap(({ tag, attributes }) => (tag === 'use' && byId.get(attributes.get('href')!)) || []),
  );
  const { size: page, view } = viewportOf(root, undefined);
  const contents: Contents = { page, shapes: [], missing: [] };
  let [count, work] = [0, 0];

  function visit(element: SvgElement, outer: Shape, depth: number, isDefinition: boolean): void {
    const { tag, attributes, offset } = element;
    const use = outer.element.tag === 'use' ? outer : undefined;
    if (!GROUPS.has(tag) && !SHAPES.has(tag) && tag !== 'use') return;
    if (!use && (tag === 'symbol' || (isDefinition && used.has(element)))) return;
    if (++count > MOST_ELEMENTS) throw pastLimit(MOST_ELEMENTS, 'shapes and groups', offset);
    // A `use` repeats an element's work without repeating its bytes.
    work += [...attributes.values()].reduce((sum, value) => sum + value.length, element.children.length);
    if (work > LIMITS.fileBytes) throw new Refusal('The drawing repeats more than a file may hold.', offset);
    if (depth > 2 * LIMITS.nesting)
      throw new Refusal(`${quote(outer.name || tag)} uses itself, or is nested too deeply.`, offset);

    const style = sheet.styleOf(element, outer.style);
    const port =
      tag === 'svg' || tag === 'symbol'
        ? viewportOf(element, depth > 0 ? outer.view : undefined, use?.element)
        : undefined;
    const along = (name: string, whole: number): number => lengthOf(attributes.get(name), whole) ?? 0;
    const isMoved = tag === 'use' || (port && depth > 0);
    const place = isMoved ? moved(along('x', outer.view.width), along('y', outer.view.height)) : IDENTITY;
    const { name, words } = depth === 0 && port ? { name: '', words: '' } : namesOf(element);
    const shape: Shape = {
      element,
      matrix: product(outer.matrix, transformOf(style, outer.view, offset), place, port?.matrix ?? IDENTITY),
      style,
      view: port?.view ?? outer.view,
      name: (use?.words && use.name) || name,
      words: use ? `${use.words} ${words}`.trim() : words,
      group: use ? outer.group : groupWithin(outer),
      isHidden: outer.isHidden || tag === 'defs' || style.display === 'none' || parseFloat(style.opacity ?? '') === 0,
    };

    if (SHAPES.has(tag)) {
      contents.shapes.push({ ...shape, isHidden: shape.isHidden || /hidden|collapse/.test(style.visibility ?? '') });
    } else if (tag === 'use') {
      const target = byId.get(attributes.get('href') ?? '');
      if (target) visit(target, shape, depth + 1, false);
      else contents.missing.push(attributes.get('href') ?? '');
    } else for (const child of element.children) visit(child, shape, depth + 1, isDefinition || tag === 'defs');
  }

  visit(
    root,
    { element: root, matrix: IDENTITY, style: {}, view, name: '', words: '', group: '', isHidden: false },
    0,
    false,
  );
  return contents;
}
