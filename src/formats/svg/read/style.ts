import type { SvgElement } from './document.ts';

/** The properties that tell a road from scenery, and say where it is. */
export type Style = Partial<Record<(typeof PROPERTIES)[number], string>>;

const INHERITED = ['fill', 'fill-opacity', 'stroke', 'stroke-width', 'visibility'] as const;
const PROPERTIES = [...INHERITED, 'display', 'opacity', 'transform', 'transform-origin'] as const;

function styleFrom(valueOf: (name: string) => string | undefined, names: readonly string[] = PROPERTIES): Style {
  return Object.fromEntries(
    names.map((name) => [name, valueOf(name)]).filter(([, value]) => value && value !== 'inherit'),
  );
}

function declared(text = ''): Style {
  const pairs = text.split(';').map((pair) => pair.split(':').map((part) => part.replace('!important', '').trim()));
  const values = new Map(pairs.map(([name = '', value]) => [name.toLowerCase(), value]));
  return styleFrom((name) => values.get(name));
}

/** The rules of a drawing's `style` elements. Only those that select by a tag, a class or an id apply. */
export class StyleSheet {
  private readonly rules = new Map<string, { order: number; style: Style }>();

  constructor(css: string) {
    const blocks = css.replace(/\/\*[^]*?(\*\/|$)/g, '').split('}');
    blocks.forEach((block, order) => {
      const [selectors = '', body, nested] = block.split('{');
      if (nested !== undefined) return;
      const style = declared(body);
      for (const selector of selectors.split(',').map((written) => written.trim()))
        this.rules.set(selector, { order, style: { ...this.rules.get(selector)?.style, ...style } });
    });
  }

  styleOf({ tag, attributes }: SvgElement, parent: Style): Style {
    const classes = (attributes.get('class') ?? '').split(/\s+/).map((name) => `.${name}`);
    const ids = [`#${attributes.get('id') ?? ''}`];
    const withTag = (selectors: string[]): string[] => selectors.map((selector) => tag + selector);
    // From the least specific to the most.
    const matched = [['*'], [tag], classes, withTag(classes), ids, withTag(ids)].flatMap((selectors) =>
      selectors.flatMap((selector) => this.rules.get(selector) ?? []).toSorted((a, b) => a.order - b.order),
    );
    return [
      styleFrom((name) => parent[name as keyof Style], INHERITED),
      styleFrom((name) => attributes.get(name)),
      ...matched.map(({ style }) => style),
      declared(attributes.get('style')),
    ].reduce((style, over) => Object.assign(style, over));
  }
}

const isPaint = (paint: string): boolean => !/^(none|transparent)$/i.test(paint);

export function isFilled({ fill = 'black', 'fill-opacity': opacity = '1' }: Style): boolean {
  return isPaint(fill) && parseFloat(opacity) !== 0;
}

export function isStroked({ stroke = 'none' }: Style): boolean {
  return isPaint(stroke);
}
