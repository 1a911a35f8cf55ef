export type Context = CanvasRenderingContext2D;

export function newSurface(width: number, height: number, options?: CanvasRenderingContext2DSettings): Context {
  const canvas = document.createElement('canvas');
  canvas.width = Math.max(1, Math.ceil(width));
  canvas.height = Math.max(1, Math.ceil(height));
  return canvas.getContext('2d', options)!;
}
