import { LIMITS } from '../../limits.ts';
import { routesOf } from '../../routes.ts';
import { defineCheck } from '../check.ts';

export const manyRoutes = defineCheck({
  code: 'many-routes',
  severity: 'warning',
  find: (level) => (routesOf(level).tooMany ? [level] : []),
  describe: () => ({
    subject: { kind: 'level', id: '' },
    place: ['paths'],
    text: `The level is past the limit of ${LIMITS.routes} routes. It plays, but its routes cannot all be listed.`,
  }),
});
