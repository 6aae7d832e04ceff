import type { Gun } from '../../shared/model/gun';
import type { Pattern } from '../../shared/model/pattern';
import type { Rule } from '../../shared/rule';
import { CHOICE_NAMES, type ChoiceName, type Choices } from '../../shared/terms';
import type { Effect } from './rulebook/building';
import type { Rules } from './rulebook/rules';

/** A gun with all that is needed to work out its figures. */
export interface GunSpec {
  gun: Gun;
  pattern: Pattern;
  rules: Rules;
  /** The campaign's day, which gives the gun's age. Without it the gun is new. */
  today?: number;
}

export const STANDARD_CHOICES: Readonly<Choices> = {
  metal: 'iron',
  making: 'cast',
  loading: 'muzzle',
  barrel: 'standard',
  mount: 'bed',
  stock: 'straight',
  ornament: 'plain',
};

/** A new gun with the published figures. */
export function standardGun(pattern: Pattern, facts: Partial<Gun> = {}): Gun {
  return {
    id: pattern.id,
    patternId: pattern.id,
    name: pattern.name,
    alias: '',
    description: '',
    stage: facts.alias ? 'tried' : 'known',
    notes: '',
    secretNotes: '',
    tags: [],
    holderId: null,
    place: '',
    status: 'held',
    choices: { ...STANDARD_CHOICES },
    maker: '',
    mark: '',
    motto: '',
    madeDay: 1,
    makerSkill: 'journeyman',
    standardCaliber: false,
    variation: null,
    alloy: null,
    traits: [],
    enchantment: 0,
    enchantmentFound: false,
    overrides: {},
    seed: 0,
    shots: 0,
    shotsSinceService: 0,
    shotsSinceCleaning: 0,
    carried: null,
    firedOn: null,
    proven: false,
    wrecked: false,
    keeping: 'armory',
    wearParts: 0,
    worstWearParts: 0,
    ...facts,
  };
}

export function standardSpec(pattern: Pattern, rules: Rules, facts?: Partial<Gun>): GunSpec {
  return { gun: standardGun(pattern, facts), pattern, rules };
}

type Effects = Partial<Record<Effect, Rule<number>>>;

/** The rules by which a gun's building choices, flaws and virtues bear on one figure. */
export function effects({ gun, rules }: GunSpec, effect: Effect): Rule<number>[] {
  const options: Record<ChoiceName, Partial<Record<string, Effects>>> = rules.choice;
  // Every figure of every gun comes through here, so it makes no list but the one it gives.
  const found: Rule<number>[] = [];
  const take = (source: Effects | undefined): unknown => source?.[effect] && found.push(source[effect]);
  for (const name of CHOICE_NAMES) take(options[name][gun.choices[name]]);
  for (const { kind } of gun.traits) take(rules.trait[kind]);
  return found;
}

/** What its guessed gunmetal adds to bursting; undefined for any other metal. */
export function alloyRule({ gun, rules: { alloy } }: GunSpec): Rule<number> | undefined {
  return gun.alloy ? [alloy.poor, alloy.fair, alloy.good][gun.alloy.roll - 1] : undefined;
}
