import { fight } from '../../balance/fight.ts';
import { reportOf, timedEnemies, type Report } from '../../balance/report.ts';
import { routeTable, stepTable, towerTable, waveTable } from '../../balance/reportTables.ts';
import { unpaidStepOf } from '../../balance/unpaidStep.ts';
import { withPlan } from '../../battle/internal.ts';
import { listing, quote, warning } from '../../formats/message.ts';
import { LIMITS } from '../../level/limits.ts';
import { stepNeverPaid } from '../../level/problems/index.ts';
import type { Level } from '../../level/schema.ts';
import { counted, figure } from '../../level/wording.ts';
import type { Command } from '../command.ts';
import { EXIT, UsageError } from '../failure.ts';
import { loadLevel } from '../load.ts';
import { loadListed } from '../project/listedLevel.ts';
import { namesProject, openProject } from '../project/openProject.ts';
import { table } from '../table.ts';
import { line, printError, printJson, printMessages, type Terminal } from '../terminal.ts';
import { idleGroupsOf, verdictText } from '../../balance/verdict.ts';

const DECIMALS = 2;
const MOST_SKIPPED = 20;
const TOO_MANY_ROUTES = `The level is past the limit of ${LIMITS.routes} routes. Only that many are listed.`;
const TOO_MANY_TIMES = `The routes and enemy types are past the limit of ${LIMITS.walkingTimes} walking times. Only enemies that the waves send are timed, as many as fit.`;

/** The level as it is to be played. */
function chosen(level: Level, options: Map<string, string>): Level {
  const id = options.get('plan');
  if (options.has('no-towers')) {
    if (id !== undefined) throw new UsageError('--no-towers leaves the plan out, so it cannot go with --plan.');
    return { ...withPlan(level, null), towers: [] };
  }
  const ids = level.plans?.map((plan) => plan.id) ?? [];
  if (id === undefined || ids.includes(id)) return id === undefined ? level : withPlan(level, id);
  throw new UsageError(`The level has no plan ${quote(id)}. It has ${ids.length > 0 ? listing(ids) : 'none'}.`);
}

interface Played {
  figures: Report;
  title: string;
  cause: string;
}

/** Plays a level, and warns of whatever its figures leave out. */
function play(level: Level, file: string, terminal: Terminal): Played {
  const outcome = fight(level);
  const figures = reportOf(level, outcome);
  const warn = (text: string): void => printMessages(terminal, file, [warning(text)]);
  if (figures.tooManyRoutes) warn(TOO_MANY_ROUTES);
  if (timedEnemies(level).length < level.enemies.length) warn(TOO_MANY_TIMES);
  const idle = idleGroupsOf(level);
  if (idle > 0)
    warn(`The figures leave out ${counted(idle, 'group')} with no path or no enemy. Run validate to see which.`);
  const skipped = figures.steps.flatMap(({ refusal }, i) => (refusal ? `Step ${i + 1} is skipped. ${refusal}` : []));
  for (const text of skipped.slice(0, MOST_SKIPPED)) warn(text);
  if (skipped.length > MOST_SKIPPED)
    warn(`${counted(skipped.length - MOST_SKIPPED, 'more step is', 'more steps are')} skipped.`);
  const unpaid = level.plans?.[0] && unpaidStepOf(level, level.plans[0], outcome);
  if (unpaid) warn(stepNeverPaid(level, 0, unpaid).text);
  const { cut } = outcome;
  if (cut)
    warn(`Kills, leaks, lives and gold are counted only up to ${figure(cut.at)} s, where play reached ${cut.limit}.`);

  const { title, cause } = verdictText(level, outcome);
  return { figures, title, cause };
}

/** Says whether `--check` passes, and prints why not. */
function passes({ figures, cause }: Played, file: string, options: Map<string, string>, terminal: Terminal): boolean {
  if (!options.has('check') || figures.verdict.result === 'holds') return true;
  printError(terminal, file, `The level does not hold. ${cause}`);
  return false;
}

async function reportLevel(file: string, options: Map<string, string>, terminal: Terminal): Promise<boolean> {
  const loaded = await loadLevel(file, terminal);
  if (!loaded) return false;
  const level = chosen(loaded, options);
  const played = play(level, file, terminal);
  const { figures, title, cause } = played;
  // JSON writes Infinity as null.
  if (options.has('json')) printJson(terminal, figures);
  else {
    const tables = [routeTable(level, figures.routes, DECIMALS), waveTable(figures.waves, DECIMALS)];
    if (figures.steps.length > 0) tables.push(stepTable(figures.steps, DECIMALS), towerTable(figures.towers, DECIMALS));
    terminal.stdout.write([...tables.map(table), line(`${title}. ${cause}`)].join('\n'));
  }
  return passes(played, file, options, terminal);
}

async function reportProject(folder: string, options: Map<string, string>, terminal: Terminal): Promise<boolean> {
  if (options.has('plan')) throw new UsageError('A plan belongs to one level, so --plan needs a level file.');
  const opened = await openProject(folder, terminal);
  if (!opened) return false;
  const levels: object[] = [];
  const rows = [['Level', 'Waves', 'Enemies', 'Leaked', 'Verdict']];
  let isSound = true;
  for (const file of opened.project.levels) {
    const shown = opened.files.folder.shown(file);
    const { level, messages } = await loadListed({ ...opened, file });
    printMessages(terminal, shown, messages);
    const played = level && play(chosen(level, options), shown, terminal);
    isSound = played !== undefined && passes(played, shown, options, terminal) && isSound;
    // An entry that has gone from the roster leaves levels holding against enemies that never come.
    if (level && options.has('check') && idleGroupsOf(level) > 0 && played?.figures.verdict.result === 'holds') {
      printError(terminal, shown, `The level does not hold as a whole. ${played.cause}`);
      isSound = false;
    }
    levels.push({ file, ...(played?.figures ?? { messages }) });
    const waves = played?.figures.waves;
    const total = (key: 'enemies' | 'leaked'): number => waves!.reduce((sum, wave) => sum + wave[key], 0);
    const counts = waves ? [waves.length, total('enemies'), total('leaked')].map((n) => figure(n)) : ['', '', ''];
    rows.push([file, ...counts, played?.title ?? 'Cannot be read']);
  }
  if (options.has('json')) printJson(terminal, { levels });
  else terminal.stdout.write(table(rows));
  return isSound;
}

export const report: Command = {
  name: 'report',
  usage: 'report FILE|DIR [--json] [--plan ID] [--no-towers] [--check]',
  summary: "Print the figures of every route and wave and the verdict, or each level's of a project.",
  operands: { least: 1, most: 1 },
  options: {
    json: { help: 'Print JSON instead of tables.' },
    plan: { value: 'ID', help: "Play this plan instead of the level's first." },
    'no-towers': { help: 'Leave the towers and the plan out.' },
    check: { help: 'Exit with 1 unless the level holds, or every level of the project.' },
  },
  async run({ operands: [path = ''], options }, terminal) {
    const isSound = await ((await namesProject(path)) ? reportProject : reportLevel)(path, options, terminal);
    return isSound ? EXIT.success : EXIT.failure;
  },
};
