import { fight } from '../../balance/fight.ts';
import { reportOf, routeTable, timedEnemies, waveTable } from '../../balance/report.ts';
import { LIMITS } from '../../level/limits.ts';
import { counted, figure } from '../../level/wording.ts';
import type { Command } from '../command.ts';
import { EXIT } from '../failure.ts';
import { loadLevel } from '../load.ts';
import { table } from '../table.ts';
import { line, printJson, printMessages } from '../terminal.ts';
import { idleGroupsOf, verdictText } from '../../balance/verdict.ts';

const DECIMALS = 2;
const TOO_MANY_ROUTES = `The level is past the limit of ${LIMITS.routes} routes. Only that many are listed.`;
const TOO_MANY_TIMES = `The routes and enemy types are past the limit of ${LIMITS.walkingTimes} walking times. Only enemies that the waves send are timed, as many as fit.`;

export const report: Command = {
  name: 'report',
  usage: 'report FILE [--json] [--no-towers] [--check]',
  summary: 'Print the figures of every route and wave, and the verdict.',
  operands: { least: 1, most: 1 },
  options: {
    json: { help: 'Print JSON instead of tables.' },
    'no-towers': { help: 'Leave the test towers out.' },
    check: { help: 'Exit with 1 unless the level holds.' },
  },
  async run({ operands: [file = ''], options }, terminal) {
    const loaded = await loadLevel(file, terminal);
    if (!loaded) return EXIT.failure;

    const level = options.has('no-towers') ? { ...loaded, towers: [] } : loaded;
    const outcome = fight(level);
    const figures = reportOf(level, outcome);
    const warn = (text: string): void => printMessages(terminal, file, [{ severity: 'warning', text }]);
    if (figures.tooManyRoutes) warn(TOO_MANY_ROUTES);
    if (timedEnemies(level).length < level.enemies.length) warn(TOO_MANY_TIMES);
    const idle = idleGroupsOf(level);
    if (idle > 0)
      warn(`The figures leave out ${counted(idle, 'group')} with no path or no enemy. Run validate to see which.`);
    const { cut } = outcome;
    if (cut)
      warn(`Kills, leaks, lives and gold are counted only up to ${figure(cut.at)} s, where play reached ${cut.limit}.`);

    const { title, cause } = verdictText(level, outcome);
    // JSON writes Infinity as null.
    if (options.has('json')) printJson(terminal, figures);
    else {
      const tables = [routeTable(level, figures.routes, DECIMALS), waveTable(figures.waves, DECIMALS)];
      terminal.stdout.write([...tables.map(table), line(`${title}. ${cause}`)].join('\n'));
    }
    if (!options.has('check') || figures.verdict.result === 'holds') return EXIT.success;
    printMessages(terminal, file, [{ severity: 'error', text: `The level does not hold. ${cause}` }]);
    return EXIT.failure;
  },
};
