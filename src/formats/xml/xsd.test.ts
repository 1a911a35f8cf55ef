import { expect, test } from 'vitest';
import { levelXsd } from '../testing/levelXsd.ts';

test('the published XSD is current (renew it with "npx vitest run xsd --update")', async () => {
  await expect(levelXsd()).toMatchFileSnapshot('../../../public/schemas/level.xsd');
});
