import { EPSILON, legPoints, passingPoint, waysOut } from '../../core/internal.ts';
import type { Level } from '../../level/schema.ts';

/** Whether any of many points along the ground enemies' paths is in a cell. */
function isWalked(level: Level, model, childrenOf, x: number, y: number): boolean {
  const walks = (enemy) => !enemy.flying || childrenOf(enemy).some(walks);
  const groups = model.groups.filter(({ count, enemy }) => count > 0 && walks(level.enemies[enemy]));
  const nodes = new Set(groups.map((group) => group.routeOf(0).start));
  const isIn = (point) => Math.round(point.x + 1e-7) === x && Math.round(point.y + 1e-7) === y;
  for (const node of nodes) for (const { to } of waysOut(node)) nodes.add(to);
  return [...nodes].some(
    (node) =>
      isIn(passingPoint(node)) ||
      (node.teleport ? [] : waysOut(node)).map(legPoints).some((points) =>
        points.slice(1).some((b, i) => {
          const a = points[i];
          const along = (_, n) => ({ x: a.x + ((b.x - a.x) * n) / 997, y: a.y + ((b.y - a.y) * n) / 997 });
          return Array.from({ length: 997 }, along).some(isIn);
        }),
      ),
  );
}

/** The plain reference's towers and plan. It knows only whole cells and slots that are points. */
export function plainBuilder(level: Level, model, game, childrenOf) {
  const typeOf = (id) => level.towerTypes.find((type) => type.id === id);
  const towers = [];
  const steps = level.plans?.[0]?.steps ?? [];
  const stepTimes = [];
  const slots = (level.markers ?? []).filter(({ kind }) => kind === 'slot');

  function build(type, { x, y }): void {
    towers.push({ type, x, y, paid: type.cost, due: 0, idle: true, kills: 0, damage: 0 });
    game.gold -= type.cost;
  }

  function isBuildable({ x, y }): boolean {
    if (slots.length > 0) return slots.some((slot) => slot.x === x && slot.y === y);
    if (x < 0 || y < 0 || x >= level.grid.width || y >= level.grid.height) return false;
    const tile = level.tiles?.types.find(({ symbol }) => symbol === level.tiles.rows[y]?.[x]);
    return tile ? tile.buildable : !isWalked(level, model, childrenOf, x, y);
  }

  /** Its cost and what it does, or nothing if it is illegal. */
  function actionOf(step, payReward) {
    const type = typeOf(step.type);
    const tower = towers.find(({ x, y, isSold }) => !isSold && x === step.x && y === step.y);
    const next = game.waves.find(({ hasStarted }) => !hasStarted);
    const actions = {
      build: type &&
        type.buildable !== false &&
        !tower &&
        (step.isLegal ??= isBuildable(step)) && [type.cost, () => build(type, step)],
      upgrade: type &&
        tower?.type.upgrades?.some(({ to }) => to === type.id) && [
          type.cost,
          () => {
            Object.assign(tower, { type, paid: tower.paid + type.cost });
            game.gold -= type.cost;
          },
        ],
      sell: tower && [
        0,
        () => {
          tower.isSold = true;
          game.gold += Math.floor((level.refund ?? 0.7) * tower.paid + 1e-9);
        },
      ],
      call: next && [
        0,
        () => {
          game.timeWaves();
          Object.assign(next, { call: game.time, hasStarted: true });
          game.gold += level.waves[game.waves.indexOf(next)].callBonus ?? 0;
          if (next.left === 0) payReward(next);
        },
      ],
    };
    return actions[step.do];
  }

  const queue = structuredClone(steps);
  function act(payReward): void {
    for (let step; (step = queue[stepTimes.length]) && step.at <= game.time + EPSILON;) {
      const wave = game.waves[level.waves.findIndex(({ id }) => id === step.wave)];
      if (wave && !wave.hasStarted) return;
      const [cost, run] = ((wave || !step.wave) && actionOf(step, payReward)) || [0];
      if (cost > 0 && cost > game.gold) return;
      run?.();
      stepTimes.push(run ? game.time : Infinity);
    }
  }

  for (const tower of level.towers) build(typeOf(tower.type), tower);
  return { towers, act, stepTimes };
}
