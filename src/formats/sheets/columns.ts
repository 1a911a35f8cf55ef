import type { Enemy, Group, Properties, TowerType, Wave } from '../../level/schema.ts';
import { fieldColumn, listColumn, propertyColumn, type Column, type Spec } from './columnKinds.ts';

export { propertyColumn, type CellContext, type Column } from './columnKinds.ts';

// The columns of the three sheets, for the tables, the exports and the import alike. A row of the waves sheet is a
// group, with its wave's columns first. An `id` column only sets the field: following up its uses is the caller's job.

export type SheetKind = 'waves' | 'enemies' | 'towerTypes';

const LISTS = new Set(['resistances', 'children', 'upgrades']);

function columns<Item>(list: string, specs: Record<string, Spec>): readonly Column<Item>[] {
  return Object.entries(specs).map(([key, spec]) => (LISTS.has(key) ? listColumn : fieldColumn)<Item>(list, key, spec));
}

const isBasic = true;

export const WAVE_COLUMNS = columns<Wave>('waves', {
  name: { header: 'Wave name', names: 'name title label wavetitle roundname', isBasic },
  after: {
    header: 'Starts after',
    names: 'after trigger',
    synonyms: { cleared: 'clear', spawned: 'spawn', started: 'start' },
  },
  delay: {
    header: 'Wave delay',
    names:
      'pause rest break preptime prep preparation preparationtime buildtime countdown predelay timebefore delaybefore delaybeforewave timebeforewave timebetweenwaves waveinterval wavepause wavegap intermission warmup',
    unit: 's',
    isBasic,
  },
  reward: {
    header: 'Reward',
    names:
      'wavereward bonus wavebonus clearbonus clearreward completionbonus goldreward rewardgold bonusgold gold money cash coins income payout',
    unit: 'gold',
    isBasic,
  },
  callBonus: { header: 'Call bonus', names: 'earlybonus earlycallbonus', unit: 'gold' },
  id: { header: 'Wave id' },
});

export const GROUP_COLUMNS = columns<Group>('waves.groups', {
  enemy: {
    header: 'Enemy',
    names:
      'enemytype enemyid enemyname enemykind enemykey enemyprefab monster monstertype monsterid monstername creep creeptype creepname mob mobtype unit unittype unitid unitname bloon zombie minion type kind prefab gegner ennemi enemigo',
    refers: 'enemy',
    isBasic,
  },
  count: {
    header: 'Count',
    names:
      'enemycount amount quantity qty spawncount numenemies numberofenemies enemyamount monstercount creepcount unitcount mobcount totalenemies howmany num number enemies monsters creeps units mobs n cnt size anzahl nombre cantidad',
    isBasic,
  },
  interval: {
    header: 'Interval',
    names:
      'spawninterval gap spawngap every spacing timebetweenspawns timebetweenenemies delaybetweenspawns delaybetween timebetween secondsbetween spawndelay period spawnperiod cadence cooldown intervall intervalle intervalo',
    unit: 's',
    isBasic,
  },
  delay: {
    header: 'Delay',
    names: 'groupdelay startdelay initialdelay offset timeoffset start starttime startat startsat at wait',
    unit: 's',
    isBasic,
  },
  path: {
    header: 'Path',
    names: 'pathid pathname pathindex route routeid lane road track spawnpoint spawner entrance gate',
    refers: 'path',
    isBasic,
  },
  healthFactor: {
    header: 'Health factor',
    names:
      'healthmultiplier hpmultiplier healthmult hpmult hpmul hpfactor healthscale hpscale healthmodifier hpmodifier hpmod healthx hpx',
    unit: '×',
    isBasic,
  },
  speedFactor: {
    header: 'Speed factor',
    names: 'speedmultiplier speedmult speedmul speedscale speedmodifier speedmod speedx',
    unit: '×',
    isBasic,
  },
  spread: { header: 'Spread', unit: 'cells' },
  endless: { header: 'Endless', names: 'infinite' },
  id: { header: 'Group id' },
});

const COLOR: Spec = { header: 'Colour', names: 'color tint' };
const HEAL = { rate: 5, range: 0 };

export const ENEMY_COLUMNS = columns<Enemy>('enemies', {
  name: {
    header: 'Name',
    names: 'enemyname displayname enemy monster monstername creep mob unit unitname enemytype title label type kind',
    isBasic,
  },
  id: { header: 'Id', names: 'enemyid monsterid unitid key identifier code slug', isBasic },
  speed: {
    header: 'Speed',
    names: 'movespeed movementspeed walkspeed basespeed velocity spd',
    unit: 'cells/s',
    isBasic,
  },
  health: { header: 'Health', names: 'hp hitpoints maxhealth maxhp basehealth basehp healthpoints life', isBasic },
  bounty: {
    header: 'Bounty',
    names:
      'reward goldreward killreward gold killgold goldperkill goldvalue golddrop money cash coins value worth loot',
    unit: 'gold',
    isBasic,
  },
  livesCost: {
    header: 'Lives cost',
    names:
      'lives lifecost liveslost livestaken leak leakdmg leakdamage leakcost basedamage damagetobase penalty damage dmg',
    isBasic,
  },
  armour: { header: 'Armour', names: 'armor defence defense def' },
  flying: { header: 'Flying', names: 'flies fly flyer flier isflying canfly air isair airborne' },
  slowable: { header: 'Slowable', names: 'canbeslowed' },
  'heal.rate': {
    header: 'Heal rate',
    names: 'heal heals healing regen regeneration regenrate hpregen',
    unit: 'health/s',
    starter: HEAL,
  },
  'heal.range': { header: 'Heal range', names: 'healradius', unit: 'cells', starter: HEAL },
  resistances: { header: 'Resistances', names: 'resists' },
  children: { header: 'Children', names: 'child splitsinto splitinto spawnsondeath', refers: 'enemy' },
  color: COLOR,
  shape: { header: 'Shape' },
  size: { header: 'Size', unit: 'cells' },
});

const SLOW = { factor: 0.5, duration: 2 };
const BURN = { rate: 5, duration: 3 };
const CHAIN = { jumps: 2, range: 1.5, factor: 1 };

export const TOWER_COLUMNS = columns<TowerType>('towerTypes', {
  name: {
    header: 'Name',
    names: 'towername displayname tower turret turretname towertype title label type kind',
    isBasic,
  },
  id: { header: 'Id', names: 'towerid turretid key identifier code slug', isBasic },
  range: { header: 'Range', names: 'attackrange maxrange rangeradius reach radius rng', unit: 'cells', isBasic },
  damage: {
    header: 'Damage',
    names: 'dmg attackdamage basedamage damagepershot damageperhit attack atk power',
    isBasic,
  },
  rate: {
    header: 'Rate',
    names: 'firerate rateoffire rof attackrate attackspeed shotspersecond attackspersecond shotspersec shotss aps',
    unit: 'shots/s',
    isBasic,
  },
  cost: { header: 'Cost', names: 'price buildcost goldcost basecost gold', unit: 'gold', isBasic },
  targeting: {
    header: 'Targeting',
    names: 'priority targetpriority targetmode targetingmode picks',
    synonyms: { nearest: 'closest close near', strongest: 'strong', weakest: 'weak' },
  },
  targets: {
    header: 'Targets',
    names: 'hits cantarget targettype',
    synonyms: {
      both: 'all any groundair airground groundandair airandground',
      ground: 'groundonly land',
      air: 'aironly flying flyers',
    },
  },
  minRange: { header: 'Min range', names: 'minimumrange', unit: 'cells' },
  maxTargets: { header: 'Max targets', names: 'targetcount numberoftargets multishot' },
  shotSpeed: { header: 'Shot speed', names: 'projectilespeed bulletspeed', unit: 'cells/s' },
  damageType: { header: 'Damage type', names: 'dmgtype element attacktype' },
  splash: { header: 'Splash', names: 'splashradius splashrange aoe aoeradius blastradius areaofeffect', unit: 'cells' },
  'slow.factor': { header: 'Slow factor', names: 'slowmultiplier', unit: '×', starter: SLOW },
  'slow.duration': { header: 'Slow duration', names: 'slowtime slowsfor', unit: 's', starter: SLOW },
  'burn.rate': { header: 'Burn rate', names: 'burn burndamage burndps dot', unit: 'damage/s', starter: BURN },
  'burn.duration': { header: 'Burn duration', names: 'burntime burnsfor dotduration', unit: 's', starter: BURN },
  'chain.jumps': { header: 'Chain jumps', names: 'chain chains jumps chaincount bounces', starter: CHAIN },
  'chain.range': { header: 'Chain range', names: 'jumprange chainradius', unit: 'cells', starter: CHAIN },
  'chain.factor': { header: 'Chain factor', names: 'chainmultiplier', unit: '×', starter: CHAIN },
  upgrades: { header: 'Upgrades', names: 'upgradesto upgradeto upgrade nextupgrade', refers: 'towerType' },
  buildable: { header: 'Buildable', names: 'canbuild' },
  color: COLOR,
  shape: { header: 'Shape', names: 'emblem' },
});

/** A column for each property that any of the items has. */
export function propertyColumns<Item extends { properties?: Properties | undefined }>(
  items: readonly Item[],
): Column<Item>[] {
  const names = new Set(items.flatMap(({ properties = {} }) => Object.keys(properties)));
  return [...names].map((name) => propertyColumn<Item>(name));
}

/** As in `Speed (cells/s)`. */
export function headerWithUnit({ header, unit }: Pick<Column<unknown>, 'header' | 'unit'>): string {
  return unit ? `${header} (${unit})` : header;
}
