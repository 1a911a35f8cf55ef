/** What a field of version 2 means when a level leaves it out. */
export const DEFAULTS = {
  refund: 0.7,
  enemy: { armour: 0, flying: false, slowable: true },
  wave: { callBonus: 0 },
  towerType: {
    targeting: 'first',
    targets: 'both',
    minRange: 0,
    maxTargets: 1,
    shotSpeed: 0,
    damageType: '',
    splash: 0,
    buildable: true,
  },
} as const;

/** The words that a tower type's fields may hold. */
export const CHOICES = {
  targeting: ['first', 'last', 'strongest', 'weakest', 'nearest'],
  targets: ['both', 'ground', 'air'],
} as const;

/** The kind of marker that is a place for a tower. */
export const SLOT = 'slot';
