import { SLOT } from '../../../battle/internal.ts';
import { patchItems } from '../../edits/items.ts';
import { mapItems } from '../../items.ts';
import { markersByKind } from '../../markers.ts';
import { meantAmong } from '../../typos.ts';
import { counted, nameOf, quote } from '../../wording.ts';
import { defineCheck } from '../check.ts';
import { atEnemy, atMarker } from '../places.ts';

const meantSlot = meantAmong([SLOT, 'tower slot', 'build slot']);
/** One letter from "slot", but a game may well mean them. */
const OTHER_WORDS = new Set(['slow', 'slit', 'shot', 'spot', 'plot', 'lot', 'soot', 'blot', 'clot']);

export const misspeltSlot = defineCheck({
  code: 'misspelt-slot',
  severity: 'warning',
  find: (level) =>
    [...markersByKind(level)].filter(
      ([kind]) => kind !== SLOT && !OTHER_WORDS.has(kind.toLowerCase()) && meantSlot(kind),
    ),
  describe: ([kind, markers], level) => ({
    ...atMarker(level, level.markers!.indexOf(markers[0]!), 'kind'),
    text: `${counted(markers.length, 'marker has', 'markers have')} the kind ${quote(kind)}, but only the kind ${quote(SLOT)} is a place for a tower.`,
    fix: {
      label: markers.length > 1 ? 'Make them slots' : 'Make it a slot',
      apply: (now) => mapItems(now, 'marker', (marker) => (marker.kind === kind ? { ...marker, kind: SLOT } : marker)),
    },
  }),
});

export const misspeltResistance = defineCheck({
  code: 'misspelt-resistance',
  severity: 'warning',
  find({ enemies, towerTypes }) {
    const dealt = new Set(towerTypes.flatMap(({ damageType }) => damageType || []));
    let meantType: ReturnType<typeof meantAmong> | undefined;
    return enemies.flatMap((enemy, index) => {
      const types = enemy.resistances?.map(({ type }) => type) ?? [];
      const resisted = new Set(types);
      return types.flatMap((type, order) => {
        const meant = dealt.has(type) ? undefined : (meantType ??= meantAmong([...dealt]))(type);
        // An enemy that lists both knows them for two types.
        return meant === undefined || resisted.has(meant) ? [] : { enemy, index, order, type, meant };
      });
    });
  },
  describe: ({ enemy, index, order, type, meant }, level) => ({
    ...atEnemy(level, index, 'resistances', order, 'type'),
    text: `${nameOf(enemy)} has a resistance to ${quote(type)}, which no tower type deals, and none to ${quote(meant)}, which one does.`,
    fix: {
      label: `Change it to ${quote(meant)}`,
      apply: (now) =>
        patchItems(now, 'enemy', [enemy.id], ({ resistances }) => ({
          resistances: resistances?.map((each) => (each.type === type ? { ...each, type: meant } : each)),
        })),
    },
  }),
});
