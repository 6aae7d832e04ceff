import { fold } from './format';
import type { GunLook } from './look';
import type { PlatformLook } from './platforms';
import type { CharacterClass, Material, Size } from './terms';
import { weaponKind } from './weapon-kinds';

// What is drawn on the field. It holds nothing that an onlooker could not see.

/** The words that give a likeness away. The first that fits is taken, so an orc captain is an orc. */
const CALLED = {
  hobgoblin: 'hobgoblin|bugbear|gnoll',
  goblin: 'goblin|kobold|imp',
  orc: 'orc|ork',
  giant: 'giant(?=s?$)',
  ogre: 'ogre|troll|ettin|minotaur',
  rider: 'rider|horsem[ae]n|cavalry|lancer|dragoon|reiter',
  horse: '(?:war)?horse|pony|ponies|mule',
  beast: 'wolf|wolves|worg|dog|hound|bear|boar|lion|rat|beast|hydra|dragon|mammoth',
  wizard: 'wizard|mage|sorcerer|witch|illusionist',
  cleric: 'cleric|priest|acolyte',
  captain: 'captain|commander|castellan|baron|lord|chief',
  fighter: 'knight|sergeant|paladin',
  pirate: 'pirate|buccaneer|corsair|sailor|seam[ae]n|smuggler|mate|bosun',
  bandit: 'bandit|brigand|outlaw|robber|highwaym[ae]n|thug|raider',
};

const BY_CLASS = {
  fighter: 'fighter',
  cleric: 'cleric',
  thief: 'thief',
  assassin: 'thief',
  magicUser: 'wizard',
  druid: 'druid',
  monk: 'monk',
} as const satisfies Record<CharacterClass, string>;

export type Likeness = keyof typeof CALLED | (typeof BY_CLASS)[CharacterClass] | 'soldier';

/** The gun in a creature's hands. With none, it holds what its kind does. */
export type Arm = 'long' | 'pistol' | null;

export type Picture =
  | { kind: 'creature'; likeness: Likeness; arm: Arm }
  | { kind: 'gun'; look: GunLook }
  /** A stronghold or a ship, with its guns. `marked` and `alight` are parts, by their place in the look. */
  | { kind: 'platform'; look: PlatformLook; marked?: number[]; alight?: number[] }
  /** `ruin` runs from 0, whole, to 1, breached. */
  | { kind: 'structure'; structureId: string | null; material: Material; ruin: number };

/** One thing on the field's line. */
export interface Piece {
  id: string;
  name: string;
  foe: boolean;
  /** In yards. */
  at: number;
  picture: Picture;
  /** How many there are, and how many of them are not down. */
  count: number;
  standing: number;
  /** From 0 to 1, for the bar under it. Null draws none. */
  health: number | null;
  /** After its name: `4 of 6`. Left out, it is how many stand of several. */
  note?: string;
  burning?: boolean;
  /** It has its back to the enemy. */
  fleeing?: boolean;
  /** Drawn faint, for the DM. */
  hidden?: boolean;
}

const WORDS = Object.entries(CALLED).map(([likeness, words]) => ({
  likeness: likeness as Likeness,
  words: new RegExp(`\\b(?:${words})(?:e?s)?\\b`),
}));

/** A person is known by class, since a name may be anything. */
export const likenessOfClass = (characterClass: CharacterClass): Likeness => BY_CLASS[characterClass];

export function likenessOfTroop(troop: {
  name: string;
  attack: { characterClass: CharacterClass };
  size: Size;
  small: boolean;
  leader: boolean;
}): Likeness {
  const { attack, size, small, leader } = troop;
  const name = fold(troop.name);
  const named = WORDS.find(({ words }) => words.test(name))?.likeness;
  if (named) return named;
  if (size !== 'man') return size === 'horse' ? 'beast' : 'ogre';
  if (small) return 'goblin';
  return attack.characterClass !== 'fighter' ? BY_CLASS[attack.characterClass] : leader ? 'captain' : 'soldier';
}

export function armOf(look: Pick<GunLook, 'form'> | null | undefined): Arm {
  if (!look) return null;
  const thrown = ['petard', 'dynamite', 'fire-pot'].includes(look.form);
  return thrown ? null : weaponKind({ family: 'small-arm', form: look.form }).pistol ? 'pistol' : 'long';
}
