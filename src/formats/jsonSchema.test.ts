import { format, resolveConfig } from 'prettier';
import { expect, test } from 'vitest';
import { z } from 'zod';
import { levelSchema } from '../level/schema.ts';

const PUBLISHED = new URL('../../public/schemas/level.schema.json', import.meta.url);

test('the published JSON Schema is current (renew it with "npx vitest run jsonSchema --update")', async () => {
  const fileSchema = levelSchema.extend({ $schema: z.string().optional() }).meta({ title: 'Marchline level' });
  // Properties are a custom type, which carries its own JSON Schema as metadata.
  const schema = z.toJSONSchema(fileSchema, { io: 'input', target: 'draft-7', unrepresentable: 'any' });
  const text = await format(JSON.stringify(schema, undefined, 2), {
    ...(await resolveConfig(PUBLISHED)),
    parser: 'json',
  });
  await expect(text).toMatchFileSnapshot('../../public/schemas/level.schema.json');
});
