import { diceText } from '../../../shared/dice';
import { hitDiceText, type HitDice } from '../../../shared/hit-dice';
import type { Prowess } from '../../../shared/model/person';
import type { TargetFacts } from '../../../shared/model/target';
import type { CharacterClass } from '../../../shared/terms';
import type { Rules } from '../rulebook/rules';

export type Stock = keyof Rules['troop'];

/** What one creature of a troop is. */
export interface Figures extends Pick<TargetFacts, 'armorClass' | 'size' | 'nerve'> {
  /** Dice to roll for each, what each has, or what they have in turn. */
  hitPoints: string | number | number[];
  move: number;
  small: boolean;
  attack: Prowess;
}

/** The words for each kind, in the singular. */
const CALLED: Record<Stock, string> = {
  bandit: 'bandit|brigand|outlaw|robber|highwayman|thug|raider',
  pirate: 'pirate|buccaneer|corsair|sailor|seaman|smuggler',
  soldier:
    'soldier|man[- ]at[- ]arms?|mercenary|marine|trooper|gunner|gunman|pikeman|spearman|halberdier|archer|crossbowman|militia(?:man)?|man',
  watchman: 'watch(?:man)?|guard(?:sman)?|constable|sentry',
  sergeant: 'sergeant|serjeant|sgt|corporal|mate|bosun',
  captain: 'captain|capt|commander|castellan',
  goblin: 'goblin',
  orc: 'orc|ork',
  hobgoblin: 'hobgoblin',
  ogre: 'ogre',
  hillGiant: 'hill giant|^giant$',
  lightWarhorse: 'light (?:war ?)?horse|(?<!war )horse',
  mediumWarhorse: 'medium (?:war ?)?horse|(?<!light )war ?horse',
};

/** Soldiers who are named for their gun. */
const GUNMEN: Record<string, string> = {
  arquebusier: 'arquebus',
  harquebusier: 'arquebus',
  caliverman: 'caliver',
  musketeer: 'musket',
  pistoleer: 'pistol',
  pistolier: 'pistol',
  handgunner: 'handgun',
  rifleman: 'rifle',
  gunslinger: 'revolver',
};

const BUILD: Partial<Record<Stock, Partial<Figures>>> = {
  goblin: { small: true },
  ogre: { size: 'giant' },
  hillGiant: { size: 'giant' },
  lightWarhorse: { size: 'horse', nerve: 'horses' },
  mediumWarhorse: { size: 'horse', nerve: 'horses' },
};

const HIT_DIE: Record<CharacterClass, number> = {
  fighter: 10,
  cleric: 8,
  druid: 8,
  thief: 6,
  assassin: 6,
  monk: 4,
  magicUser: 4,
};

/** Good enough to look a folded word up by. */
export function singular(word: string): string {
  return word.replace(/men$/, 'man').replace(/ies$/, 'y').replace(/ves$/, 'f').replace(/s$/, '');
}

/** The kind that a folded name speaks of, and the gun that it implies. Of two, the later: a bandit captain is a captain. */
export function stockNamed(name: string): { stock: Stock; gun?: string } | null {
  const words = name.split(/[\s-]+/).map(singular);
  const gun = words.map((word) => (Object.hasOwn(GUNMEN, word) ? GUNMEN[word] : undefined)).find(Boolean);
  // The captain of the guard is no guard.
  const text = words.join(' ').replace(/ of .*/, '');
  const found = (Object.keys(CALLED) as Stock[])
    .map((stock) => ({ stock, at: text.search(new RegExp(`\\b(?:${CALLED[stock]})\\b`)) }))
    .filter(({ at }) => at >= 0)
    .sort((a, b) => a.at - b.at);
  // Orc guards are orcs, though.
  const monster = found.find(({ stock }) => !['bandit', 'pirate', 'soldier', 'watchman'].includes(stock));
  const officer = found.find(({ stock }) => stock === 'captain' || stock === 'sergeant');
  const stock = (officer ?? monster ?? found.at(-1))?.stock ?? (gun ? 'soldier' : null);
  return stock && { stock, gun };
}

/** A monster's die has eight sides, and never comes to nothing. */
export function monsterHitPoints({ dice, bonus }: HitDice): string {
  if (dice < 1) return `1d${8 * dice}`;
  return diceText(
    dice + bonus < 1 ? { count: dice, sides: 8 + Math.ceil(bonus / dice), bonus: 0 } : { count: dice, sides: 8, bonus },
  );
}

export function classHitPoints({ troop }: Rules, characterClass: CharacterClass, level: number): string {
  return level > 0 ? `${level}d${HIT_DIE[characterClass]}` : troop.bandit.hitPoints.value;
}

export function stockFigures({ troop }: Rules, stock: Stock): Figures {
  const row = troop[stock];
  const attack: Prowess = { characterClass: 'fighter', level: 0, hitDice: null, thac0: null };
  const build = { size: 'man', nerve: 'steady', small: false, ...BUILD[stock] } as const;
  const common = { ...build, armorClass: row.armorClass.value, move: row.move.value };
  if ('level' in row)
    return { ...common, hitPoints: row.hitPoints.value, attack: { ...attack, level: row.level.value } };
  const hitDice = { dice: row.hitDice.value, bonus: row.bonus.value };
  return { ...common, hitPoints: monsterHitPoints(hitDice), attack: { ...attack, hitDice: hitDiceText(hitDice) } };
}
