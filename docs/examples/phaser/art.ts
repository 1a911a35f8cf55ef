// Stand-in pictures for what a level has no art for. Swap them for your own.

export const INK = '#1b2433';

export interface Look {
  color: string;
  shape: string;
}

/** An outline with its corners at these distances from the middle in turn, the first to the right. */
function star(corners: number, ...radii: number[]): string {
  const points = Array.from({ length: corners }, (_, i) => {
    const [angle, radius] = [(2 * Math.PI * i) / corners, radii[i % radii.length]!];
    return `${radius * Math.cos(angle)} ${radius * Math.sin(angle)}`;
  });
  return `M${points.join(' ')}Z`;
}

/** By the editor's names for them, in a box from -10 to 10. */
const SHAPES = new Map([
  ['triangle', star(3, 10)],
  ['diamond', star(4, 10)],
  ['hexagon', star(6, 10)],
  ['spark', star(8, 10, 4)],
  ['snowflake', star(12, 10, 4)],
  ['star', star(14, 10, 7)],
  ['square', 'M-8-8H8V8H-8Z'],
  ['cross', 'M-3-9H3V-3H9V3H3V9H-3V3H-9V-3H-3Z'],
  ['arrow', 'M10 0L-8 8L-4 0L-8-8Z'],
  ['chevrons', 'M0-9L9 0H4L9 8H-9L-4 0H-9Z'],
  ['bolt', 'M4-10L-7 2H-1L-4 10L7-2H1Z'],
  ['drop', 'M10 0L3 6.5A8 8 0 1 1 3-6.5Z'],
]);

export function draw(width: number, height: number, paint: (pen: CanvasRenderingContext2D) => void): HTMLCanvasElement {
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  paint(canvas.getContext('2d')!);
  return canvas;
}

/** Fills the shape, with a dark edge, in the middle of a picture of 96 pixels. */
function paintShape(pen: CanvasRenderingContext2D, { color, shape }: Look, scale: number): void {
  const outline = new Path2D(SHAPES.get(shape) ?? star(32, 9));
  pen.setTransform(4 * scale, 0, 0, 4 * scale, 48, 48);
  Object.assign(pen, { fillStyle: color, strokeStyle: INK, lineWidth: 3, lineJoin: 'round' });
  pen.stroke(outline);
  pen.fill(outline);
}

/** A body with two eyes, facing right. */
export function enemyPicture(look: Look): HTMLCanvasElement {
  return draw(96, 96, (pen) => {
    paintShape(pen, look, 1);
    pen.fillStyle = INK;
    for (const y of [-3.4, 1.2]) pen.fillRect(0, y, 2.6, 2.2);
  });
}

/** An emblem on a dark turret. */
export function towerPicture(look: Look): HTMLCanvasElement {
  return draw(96, 96, (pen) => {
    paintShape(pen, { color: '#323d50', shape: 'circle' }, 1.14);
    paintShape(pen, look, 0.75);
  });
}
