import { SLOT } from '../../battle/internal.ts';
import { KINDS } from '../../level/kinds/index.ts';
import type { Marker } from '../../level/schema.ts';
import { counted } from '../../level/wording.ts';
import { readKind } from '../markerKind.ts';
import { listing, quote, type Message } from '../message.ts';
import { Refusal } from '../read/report.ts';
import type { Choices } from './choices.ts';
import { idKeeper } from './idKeeper.ts';
import { isTowerPlace } from './vocabulary.ts';
import { ifAny, type FoundMarker, type Survey } from './survey.ts';

/** In cells. Anything larger is ground to build on, and not the place of one tower. */
const LARGEST_SLOT = 4;

/** An object's class decides whether it is a slot. Only one that has none goes by its own name or its layer's. */
export function kindOf(
  { type, name, layer }: Record<'type' | 'name' | 'layer', string>,
  size: Pick<Marker, 'width' | 'height'>,
): Pick<FoundMarker, 'kind' | 'layer' | 'notSlot'> {
  const kind = readKind(type || layer);
  if (kind === SLOT) return { kind, layer };
  const isNamedSo = isTowerPlace(name) || isTowerPlace(layer);
  if (!(type ? isTowerPlace(type) : isNamedSo)) return { kind, layer, ...(isNamedSo && { notSlot: 'class' }) };
  return Math.max(size.width, size.height) <= LARGEST_SLOT ? { kind: SLOT, layer } : { kind, layer, notSlot: 'size' };
}

/** Not Marchline's own, and part of no path that is taken. */
function spareObjects({ markers }: Survey, choices: Choices): FoundMarker[] {
  const taken = new Set(choices.paths.map(({ index }) => index));
  return markers?.found.filter(({ id, paths }) => id === undefined && !paths.some((path) => taken.has(path))) ?? [];
}

/** What the choice of markers would bring in, besides Marchline's own. */
export function otherMarkers(survey: Survey, choices: Choices): FoundMarker[] {
  return spareObjects(survey, choices).filter(({ isHidden }) => !isHidden);
}

/** Tells of the objects that the choice of markers leaves out, or makes no slots of against appearances. */
export function notTakenWarnings(survey: Survey, choices: Choices): string[] {
  const spare = choices.markers ? spareObjects(survey, choices) : [];
  const hidden = spare.filter(({ isHidden }) => isHidden);
  const noSlots = (reason: FoundMarker['notSlot']): FoundMarker[] =>
    spare.filter(({ isHidden, notSlot }) => !isHidden && notSlot === reason);
  const say = (opening: string, objects: FoundMarker[], by: 'kind' | 'layer'): string[] => {
    const names = [...new Set(objects.map((object) => object[by] ?? ''))];
    const which = `${by === 'kind' ? 'of' : 'on'} the ${by}${names.length > 1 ? 's' : ''} ${listing(names)}`;
    return objects.length > 0 ? [`${opening}: ${counted(objects.length, 'object')} ${which}.`] : [];
  };
  return [
    ...say('Left out, as hidden in the map', hidden, 'layer'),
    ...say(
      "Taken as markers but not as slots, since an object's class counts before its name and layer",
      noSlots('class'),
      'kind',
    ),
    ...say(
      `Taken as markers but not as slots, since a slot is at most ${LARGEST_SLOT} cells a side`,
      noSlots('size'),
      'kind',
    ),
  ];
}

export function takenMarkers(survey: Survey, choices: Choices): FoundMarker[] {
  const others = new Set(choices.markers ? otherMarkers(survey, choices) : []);
  return survey.markers?.found.filter((marker) => marker.id !== undefined || others.has(marker)) ?? [];
}

export function markersFrom(found: FoundMarker[]): Marker[] {
  const keptId = idKeeper(
    KINDS.marker.idPrefix,
    found.map(({ id }) => id),
  );
  return found.map(({ id, kind, name, x, y, width, height, properties }) => {
    if (![x, y, width, height].every(Number.isFinite)) {
      throw new Refusal(`The marker ${quote(name || kind)} has a place or size that is too large.`);
    }
    return { id: keptId(id), kind, name, x, y, width, height, ...ifAny(properties) };
  });
}

/** The survey's warnings that still hold under these choices. */
export function surveyMessages({ messages, markers }: Survey, choices: Choices): Message[] {
  const moot = new Set(choices.markers ? markers?.warningsWithout : []);
  return messages.filter(({ text }) => !moot.has(text));
}
