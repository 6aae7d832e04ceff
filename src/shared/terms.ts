// The closed lists of the game. The first entry of each building choice is the standard one.

export const ERAS = ['early', 'matchlock', 'wheel-lock', 'flintlock', 'boot-hill'] as const;
export type Era = (typeof ERAS)[number];

/** `weapon-kinds.ts` says how each behaves. */
export const FAMILIES = ['artillery', 'small-arm', 'charge', 'engine'] as const;
export type Family = (typeof FAMILIES)[number];

export const ENGINE_FORMS = ['ballista', 'catapult', 'trebuchet'] as const;
export type EngineForm = (typeof ENGINE_FORMS)[number];

/** The silhouette that a pattern is drawn with. */
export const FORMS = [
  'cannon',
  'bombard',
  'ribald',
  'pot-de-fer',
  'handgun',
  'arquebus',
  'caliver',
  'musket',
  'dagg',
  'pistol',
  'blunderbuss',
  'spring-gun',
  'derringer',
  'revolver',
  'shotgun',
  'rifle',
  'lever-rifle',
  'gatling',
  'petard',
  'dynamite',
  'fire-pot',
  ...ENGINE_FORMS,
] as const;
export type Form = (typeof FORMS)[number];

export const CHOICES = {
  metal: ['iron', 'steel', 'cuprum', 'latten', 'gunmetal', 'guessed'],
  making: ['cast', 'hooped'],
  loading: ['muzzle', 'breech'],
  barrel: ['standard', 'short', 'long'],
  mount: ['bed', 'wheeled', 'trunnions'],
  stock: ['straight', 'curved', 'hooked'],
  ornament: ['plain', 'engraved', 'princely'],
} as const;
export type ChoiceName = keyof typeof CHOICES;
export const CHOICE_NAMES = Object.keys(CHOICES) as ChoiceName[];
export type Choices = { [Name in ChoiceName]: (typeof CHOICES)[Name][number] };

export const FLAWS = ['airHole', 'badWeld', 'crookedBore', 'wideTouchhole', 'weakSpring'] as const;
export const VIRTUES = ['trueBore', 'soundMetal'] as const;
export const TRAITS = [...FLAWS, ...VIRTUES] as const;
export type TraitKind = (typeof TRAITS)[number];
export type Flaw = (typeof FLAWS)[number];

export const SKILLS = ['apprentice', 'journeyman', 'master'] as const;
export type Skill = (typeof SKILLS)[number];

export const TEMPERS = ['steady', 'eager', 'proud', 'grasping'] as const;
export type Temper = (typeof TEMPERS)[number];

/** How sought after gunsmiths are. */
export const DEMANDS = ['usual', 'slack', 'keen'] as const;
export type Demand = (typeof DEMANDS)[number];

export const CARE_KINDS = ['service', 'examine', 'refit'] as const;
export type CareKind = (typeof CARE_KINDS)[number];

export const JOB_KINDS = ['build', ...CARE_KINDS] as const;
export type JobKind = (typeof JOB_KINDS)[number];

export const KEEPINGS = ['sealed', 'armory', 'store', 'field', 'damp', 'buried'] as const;
export type Keeping = (typeof KEEPINGS)[number];

export const GRADES = ['sound', 'worn', 'pitted', 'rotten', 'relic'] as const;
export type Grade = (typeof GRADES)[number];

export type ServiceState = 'fine' | 'due' | 'overdue';

/** A gun that came to a fight with a `troop` is no part of the armory until it is looted. */
export const GUN_STATUSES = ['held', 'ordered', 'sold', 'lost', 'troop'] as const;
export type GunStatus = (typeof GUN_STATUSES)[number];

export const CLASSES = ['fighter', 'cleric', 'thief', 'magicUser', 'druid', 'monk', 'assassin'] as const;
export type CharacterClass = (typeof CLASSES)[number];

export const BANDS = ['short', 'medium', 'long'] as const;
export type Band = (typeof BANDS)[number];

export const COVERS = ['none', 'quarter', 'half', 'threeQuarters', 'nineTenths'] as const;
export type Cover = (typeof COVERS)[number];

export const MOVEMENTS = ['still', 'slow', 'moderate', 'fast'] as const;
export type Movement = (typeof MOVEMENTS)[number];

export const SIZES = ['man', 'horse', 'giant', 'building', 'wall'] as const;
export type Size = (typeof SIZES)[number];

export const MATERIALS = ['wood', 'earth', 'softStone', 'hardRock'] as const;
export type Material = (typeof MATERIALS)[number];

export const POWDERS = ['standard', 'coarse', 'fine'] as const;
export type Powder = (typeof POWDERS)[number];

export const CHARGES = ['standard', 'light', 'heavy', 'double'] as const;
export type Charge = (typeof CHARGES)[number];

export const GUN_SHOTS = ['stone', 'iron', 'lead', 'pellets', 'scrap', 'bolt', 'heated', 'hollow'] as const;
export type GunShot = (typeof GUN_SHOTS)[number];

/** What a catapult or trebuchet can throw in place of a stone. */
export const FIRE_POTS = ['greekFire', 'incendiary'] as const;
export type FirePot = (typeof FIRE_POTS)[number];

export const SHOTS = [...GUN_SHOTS, ...FIRE_POTS] as const;
export type Shot = (typeof SHOTS)[number];

export const isFirePot = (shot: Shot | null): shot is FirePot => FIRE_POTS.some((pot) => pot === shot);

export const FITS = ['true', 'undersize', 'oversize'] as const;
export type Fit = (typeof FITS)[number];

/** Who a document is for. Anything made to be shared defaults to the players. */
export const AUDIENCES = ['players', 'dm'] as const;
export type Audience = (typeof AUDIENCES)[number];

/** How much the players know of a gun, from nothing to all but its secrets. */
export const STAGES = ['unknown', 'seen', 'tried', 'known'] as const;
export type Stage = (typeof STAGES)[number];

export const MOST_ENCHANTMENT = 5;
