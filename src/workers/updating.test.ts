import { expect, test } from 'vitest';
import { importLevel } from '../formats/index.ts';
import { isMapOf } from './updating.ts';

const map = (width: number, points: string) =>
  `<map orientation="orthogonal" width="${width}" height="10" tilewidth="32" tileheight="32">
    <objectgroup name="Paths"><object id="1" x="16" y="16"><polyline points="${points}"/></object></objectgroup>
  </map>`;
const ROAD = '0,64 128,64 128,192 320,192';
const { level } = importLevel(map(16, ROAD), { fileName: 'ford.tmx' });
const isItsMap = (text: string) => isMapOf({ file: new File([text], 'ford.tmx'), companions: [] }, level);

test('a map of another size must be more like the level than one of its own size', async () => {
  const nearby = '32,96 160,96 160,200 340,200';
  const answers = [map(16, ROAD), map(20, ROAD), map(16, nearby), map(20, nearby)].map(isItsMap);
  expect(await Promise.all(answers)).toEqual([true, true, true, false]);
});
