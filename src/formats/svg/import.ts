import { counted } from '../../level/wording.ts';
import { fileStem } from '../import/fileNames.ts';
import type { Importer } from '../import/survey.ts';
import { quote } from '../message.ts';
import { pastLimit, Refusal, WHOLE_FILE, type Report } from '../read/report.ts';

import { MOST_KNOTS, withoutRepeats } from '../scene/lines.ts';
import { surveyOf } from '../scene/surveyOf.ts';
import { firstTag, namesOf, parseSvg } from './read/document.ts';
import {
  asExported,
  isExportedMarker,
  isExportedRoute,
  picturesIn,
  sceneryIn,
  statedTileSize,
} from './read/exported.ts';
import { joinedEndToEnd, withJunctions } from './read/joins.ts';
import { outlinesOf } from './read/outlines.ts';
import { drawnLine, isIcon, isNamedAsRoad, narrowed, type DrawnLine } from './read/roads.ts';
import { contentsOf, type Shape } from './read/shapes.ts';
import { spotOf } from './read/spots.ts';

const LINE_TAGS = new Set(['path', 'polyline', 'polygon', 'line']);
const ADVICE = 'A road is a long line with no fill, or one with a name such as "road" or "path".';

/** Reads a drawing, or one pasted `path` element of it. */
export const svgImporter: Importer = {
  id: 'svg',
  label: 'SVG',
  recognises: (text) => /^((\w+:)?svg(\s|\/?$)|path\s([^]*\s)?d\s*=\s*["']\s*m)/i.test(firstTag(text)),
  survey(text, report, { fileName }) {
    const root = parseSvg(text);
    const { page, shapes, missing } = contentsOf(root);
    // A hidden line is offered only if its name speaks for it.
    const hidden = new Set(shapes.filter((shape) => shape.isHidden && !isNamedAsRoad(shape)));
    const shown = shapes.filter((shape) => !hidden.has(shape));
    const drawn = linesOf(shown, report);
    const tileSize = statedTileSize(root);
    const isExported = tileSize !== undefined && drawn.some(isExportedRoute);
    const lines = isExported
      ? drawn.map(asExported)
      : withJunctions(narrowed(withoutRepeats(joinedEndToEnd(drawn), report), page));

    const scenery = isExported ? sceneryIn(root) : undefined;
    const others = shown.filter(({ element }) => !LINE_TAGS.has(element.tag) && !scenery?.has(element));
    const foreign = others.filter((shape) => !isExported || !isExportedMarker(shape));
    const tags = [...new Set(foreign.map(({ element }) => element.tag))].join(', ');
    if (isExported) report.warnOfNames('Left out these layers, which are only a picture', picturesIn(root));
    if (foreign.length > 0)
      report.warnOfFile(`No path was taken from ${counted(foreign.length, 'shape')} of these kinds: ${tags}.`);
    if (hidden.size > 0)
      report.warnOfFile(`Left out ${counted(hidden.size, 'shape')} that the drawing hides or only defines.`);
    report.warnOfNames('Left out what is used but is not in this file', missing);
    if (lines.length === 0)
      throw new Refusal(`This drawing shows no path, polyline, polygon or line. ${ADVICE}`, WHOLE_FILE);

    const spots = others.flatMap((shape) => spotOf(shape, isExported) ?? []);
    const name = (isExported && namesOf(root).name) || fileStem(fileName);
    const advice = isIcon(page) ? `This looks like an icon. ${ADVICE}` : ADVICE;
    return surveyOf({ name, lines, spots, space: 'screen', page, tileSize, isExported, advice });
  },
};

function linesOf(shapes: Shape[], report: Report): DrawnLine[] {
  let points = 0;
  return shapes.flatMap((shape) => {
    const { tag, offset } = shape.element;
    if (!LINE_TAGS.has(tag)) return [];
    if (points > MOST_KNOTS) throw pastLimit(MOST_KNOTS, 'points', offset);
    try {
      const outlines = outlinesOf(shape);
      for (const { knots } of outlines) points += knots.length;
      return outlines.map((outline) => drawnLine(shape, outline));
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      report.warn(offset, () => `Left out ${quote(shape.name || tag)}: ${error.message}.`);
      return [];
    }
  });
}
