import { SLOT } from '../../battle/internal.ts';
import { idMaker } from '../../level/ids.ts';
import { KINDS } from '../../level/kinds/index.ts';
import type { Marker } from '../../level/schema.ts';
import { quote, type Message } from '../message.ts';
import { Refusal } from '../read/report.ts';
import { isTowerPlace, saysTowerPlace } from './vocabulary.ts';
import { ifAny, type Choices, type FoundMarker, type Survey } from './survey.ts';

/** In cells. Anything larger is ground to build on, and not the place of one tower. */
const LARGEST_SLOT = 4;

/** An object's class, or else its layer's name; but `slot` where the names say that it is a place for a tower. */
export function kindOf(
  { type, name, layer }: Record<'type' | 'name' | 'layer', string>,
  size: Pick<Marker, 'width' | 'height'>,
): string {
  const isSlot = type ? isTowerPlace(type) || saysTowerPlace(layer) : isTowerPlace(name) || isTowerPlace(layer);
  if (isSlot && Math.max(size.width, size.height) <= LARGEST_SLOT) return SLOT;
  return type || layer;
}

/** What the choice of markers would bring in, besides Marchline's own. A path that is taken is not also markers. */
export function otherMarkers({ markers }: Survey, choices: Choices): FoundMarker[] {
  const taken = new Set(choices.paths.map(({ index }) => index));
  return markers?.found.filter(({ id, paths }) => id === undefined && !paths.some((path) => taken.has(path))) ?? [];
}

export function takenMarkers(survey: Survey, choices: Choices): FoundMarker[] {
  const others = new Set(choices.markers ? otherMarkers(survey, choices) : []);
  return survey.markers?.found.filter((marker) => marker.id !== undefined || others.has(marker)) ?? [];
}

export function markersFrom(found: FoundMarker[]): Marker[] {
  const free = new Set(found.flatMap(({ id }) => id || []));
  const nextId = idMaker(KINDS.marker.idPrefix, [...free]);
  return found.map(({ id = '', kind, name, x, y, width, height, properties }) => {
    if (![x, y, width, height].every(Number.isFinite)) {
      throw new Refusal(`The marker ${quote(name || kind)} has a place or size that is too large.`);
    }
    // A copy made in Tiled has the id of its original.
    return { id: free.delete(id) ? id : nextId(), kind, name, x, y, width, height, ...ifAny(properties) };
  });
}

/** The survey's warnings that still hold under these choices. */
export function surveyMessages({ messages, markers }: Survey, choices: Choices): Message[] {
  const moot = new Set(choices.markers ? markers?.warningsWithout : []);
  return messages.filter(({ text }) => !moot.has(text));
}
