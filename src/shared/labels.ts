import type { Shaken } from './model/combatant';
import type { Prowess } from './model/person';
import type { Preset } from './model/header';
import type * as Terms from './terms';
import type { Kind } from './totals';

export const KIND: Record<Kind, string> = { published: 'Published', ruling: 'Ruling', house: 'House rule' };

export const ERA: Record<Terms.Era, string> = {
  early: 'Early guns',
  matchlock: 'Matchlock',
  'wheel-lock': 'Wheel-lock',
  flintlock: 'Flintlock',
  'boot-hill': 'Boot Hill',
};

export const FAMILY: Record<Terms.Family, string> = {
  artillery: 'Artillery',
  'small-arm': 'Small arms',
  charge: 'Charges',
  engine: 'Engines',
};

export const FORM: Record<Terms.Form, string> = {
  cannon: 'Cannon',
  bombard: 'Bombard',
  ribald: 'Ribald',
  'pot-de-fer': 'Pot de fer',
  handgun: 'Handgun',
  arquebus: 'Arquebus',
  caliver: 'Caliver',
  musket: 'Musket',
  dagg: 'Dagg',
  pistol: 'Pistol',
  blunderbuss: 'Blunderbuss',
  'spring-gun': 'Spring gun',
  derringer: 'Derringer',
  revolver: 'Revolver',
  shotgun: 'Shotgun',
  rifle: 'Rifle',
  'lever-rifle': 'Lever rifle',
  gatling: 'Gatling gun',
  petard: 'Petard',
  dynamite: 'Dynamite',
  'fire-pot': 'Fire pot',
  ballista: 'Ballista',
  catapult: 'Catapult',
  trebuchet: 'Trebuchet',
};

export const CHOICE: Record<Terms.ChoiceName, string> = {
  metal: 'Metal',
  making: 'Construction',
  loading: 'Loading',
  barrel: 'Barrel',
  mount: 'Mount',
  stock: 'Stock',
  ornament: 'Ornament',
};

export const OPTION: { [Name in Terms.ChoiceName]: Record<Terms.Choices[Name], string> } = {
  metal: {
    iron: 'Iron',
    steel: 'Steel',
    cuprum: 'Copper (cuprum)',
    latten: 'Brass (latten)',
    gunmetal: 'Gunmetal',
    guessed: 'Experimental gunmetal',
  },
  making: { cast: 'Cast', hooped: 'Hooped' },
  loading: { muzzle: 'Muzzle-loading', breech: 'Breech-loading' },
  barrel: { standard: 'Standard barrel', short: 'Short barrel', long: 'Long barrel' },
  mount: { bed: 'Fixed bed', wheeled: 'Wheeled carriage', trunnions: 'Horse carriage with trunnions' },
  stock: { straight: 'Straight stock', curved: 'Curved stock', hooked: 'Hooked stock' },
  ornament: { plain: 'Plain', engraved: 'Engraved', princely: 'Princely' },
};

export function optionLabel(name: Terms.ChoiceName, option: string): string {
  const labels: Record<string, string> = OPTION[name];
  return labels[option] ?? option;
}

export const TRAIT: Record<Terms.TraitKind, string> = {
  airHole: 'Air hole',
  badWeld: 'Bad weld',
  crookedBore: 'Crooked bore',
  wideTouchhole: 'Wide touchhole',
  weakSpring: 'Weak spring',
  trueBore: 'True bore',
  soundMetal: 'Sound metal',
};

export const SKILL: Record<Terms.Skill, string> = {
  apprentice: 'Apprentice',
  journeyman: 'Journeyman',
  master: 'Master',
};

export const ROLL = {
  weight: 'Weight',
  length: 'Length',
  range: 'Range',
  bore: 'Bore',
  flaws: 'Flaw',
  virtues: 'Virtue',
  alloy: 'Alloy',
};

export const TEMPER: Record<Terms.Temper, string> = {
  steady: 'Steady',
  eager: 'Eager',
  proud: 'Proud',
  grasping: 'Grasping',
};

export const DEMAND: Record<Terms.Demand, string> = {
  usual: 'Usual demand',
  slack: 'Slack demand',
  keen: 'Keen demand',
};

export const JOB: Record<Terms.JobKind, string> = {
  build: 'Build',
  service: 'Service',
  examine: 'Examine',
  refit: 'Refit',
};

export const JOB_DONE: Record<Terms.JobKind, string> = {
  build: 'finished',
  service: 'serviced',
  examine: 'examined',
  refit: 'refitted',
};

export const KEEPING: Record<Terms.Keeping, string> = {
  sealed: 'Sealed in grease or by magic',
  armory: 'Oiled in an armory',
  store: 'In store',
  field: 'In the field',
  damp: 'In the damp',
  buried: 'Buried or at sea',
};

export const GRADE: Record<Terms.Grade, string> = {
  sound: 'Sound',
  worn: 'Worn',
  pitted: 'Pitted',
  rotten: 'Rotten',
  relic: 'Relic',
};

export const STATUS: Record<Terms.GunStatus, string> = {
  held: 'Held',
  ordered: 'On order',
  sold: 'Sold',
  lost: 'Lost',
  troop: 'Not looted',
};

export const SHAKEN: Record<Shaken, string> = {
  withdrawing: 'Withdrawing',
  retreating: 'Retreating',
  fled: 'Fled',
  yielded: 'Surrendered',
};

export const CLASS: Record<Terms.CharacterClass, string> = {
  fighter: 'Fighter',
  cleric: 'Cleric',
  thief: 'Thief',
  magicUser: 'Magic-user',
  druid: 'Druid',
  monk: 'Monk',
  assassin: 'Assassin',
};

export const BAND: Record<Terms.Band, string> = { short: 'Short', medium: 'Medium', long: 'Long' };

export const COVER: Record<Terms.Cover, string> = {
  none: 'No cover',
  quarter: '25% cover',
  half: '50% cover',
  threeQuarters: '75% cover',
  nineTenths: '90% cover',
};

export const NERVE = {
  steady: 'Used to guns',
  newToGuns: 'New to guns',
  horses: 'Horses',
  trainedHorses: 'Horses trained to guns',
};

export const MOVEMENT: Record<Terms.Movement, string> = {
  still: 'Still',
  slow: 'Slower than 3″',
  moderate: '3″ to 12″',
  fast: 'Faster than 12″',
};

export const SIZE: Record<Terms.Size, string> = {
  man: 'Man',
  horse: 'Horse and rider',
  giant: 'Giant or small building',
  building: 'Medium building or large ship',
  wall: 'Large building or castle wall',
};

export const MATERIAL: Record<Terms.Material, string> = {
  wood: 'Wood',
  earth: 'Earth',
  softStone: 'Soft stone',
  hardRock: 'Hard rock',
};

export const POWDER: Record<Terms.Powder, string> = {
  standard: 'Common powder',
  coarse: 'Coarse powder',
  fine: 'Fine powder',
};

export const CHARGE: Record<Terms.Charge, string> = {
  standard: 'Full charge',
  light: 'Light charge',
  heavy: 'Heavy charge',
  double: 'Double charge',
};

export const SHOT: Record<Terms.Shot, string> = {
  stone: 'Stone shot',
  iron: 'Iron shot',
  lead: 'Lead shot',
  pellets: 'Pellets',
  scrap: 'Scrap',
  bolt: 'Bolt',
  heated: 'Heated shot',
  hollow: 'Hollow shot',
  greekFire: 'Greek fire',
  incendiary: 'Powder incendiary',
};

export const FIT: Record<Terms.Fit, string> = {
  true: 'Shot that fits',
  undersize: 'Undersize shot',
  oversize: 'Oversize shot',
};

export const AUDIENCE: Record<Terms.Audience, string> = { players: 'Players', dm: 'DM' };

export const STAGE: Record<Terms.Stage, string> = { unknown: 'Unknown', seen: 'Seen', tried: 'Tried', known: 'Known' };

export const PRESET: Record<Preset, string> = { book: 'By the book', fussy: 'Fussy guns', gentle: 'Gentle' };

export const PRESET_HELP: Record<Preset, string> = {
  book: 'The published numbers, and nothing else until you choose it.',
  fussy: 'Adds misfires, fouling, emplacing, mischance and morale.',
  gentle: 'Guns burst far less often than the articles say.',
};

/** `THAC0 14`, `4+1 HD`, `thief 5`, `level 0` */
export function attackText({ characterClass, level, hitDice, thac0 }: Prowess): string {
  if (thac0 !== null) return `THAC0 ${thac0}`;
  if (hitDice !== null) return `${hitDice} HD`;
  return level > 0 ? `${CLASS[characterClass].toLowerCase()} ${level}` : 'level 0';
}

/** The stage that chosen guns are printed or exported at. */
export const CARD_STAGE = { now: 'Now', seen: STAGE.seen, tried: STAGE.tried, known: STAGE.known, all: 'All three' };
