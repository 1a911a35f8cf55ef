import type { Flips } from '../../level/edits/transform.ts';

/** A rectangle of an image file that the map names, in its pixels. With no `width`, all of it. */
export interface ImagePart {
  /** The file's name among the companions. */
  image: string;
  x: number;
  y: number;
  width?: number;
  height?: number;
}

/** Starts each warning of what the art lacks, which is moot where no art is drawn. */
export const ART_LEAVES_OUT = 'The art leaves out';

/** One piece of the map's own art. */
export interface Stamp extends Flips {
  part: ImagePart;
  /** Cells from the map's top-left corner. With no `width`, the image's own size at the grid's tile size. */
  left: number;
  top: number;
  width?: number;
  height?: number;

  opacity: number;
}
