import type { Arm, Likeness } from '../../../shared/likeness';
import * as parts from './figure-parts';
import { aiming, BEARD, cloak, CUIRASS, doublet, gripping, HEAD, legs, LOCKS, robe, snout } from './figure-parts';
import type { Part, Wash } from './figure-parts';

interface Kind {
  body: Part[];
  /** What it holds when it has no gun. */
  weapon: keyof typeof parts.WEAPONS;
  shield?: boolean;
  sleeve?: Wash;
  hand?: Wash;
  /** Against a man. */
  size?: number;
  mounted?: boolean;
}

const MORION: Part[] = [
  ['iron', 'M-5-88Q0-99 6-88z'],
  ['iron', 'M-12-87Q-8-83-6-84Q-5-91 .5-91Q6-91 7-84Q9-83 13-87Q10-80 .5-82Q-9-80-12-87z'],
];
const hood = (wash: Wash): Part => [wash, 'M7-84Q3-91-4-88L-13-83L-8-80L-9-70L-11-64Q0-60 8-67L2-71Q-1-80 7-84z'];
const SOLDIER = [...legs('pale'), ...doublet('coat'), ...HEAD, LOCKS, ...MORION];

const KINDS: Record<Exclude<Likeness, keyof typeof ANIMALS>, Kind> = {
  soldier: { body: SOLDIER, weapon: 'halberd' },
  rider: {
    body: [['leather', 'M-7-38L6-24L2-8L11-4L10-2L-3-5L-1-22L-10-30z'], ...doublet('coat'), ...HEAD, ...MORION],
    weapon: 'sword',
    mounted: true,
    size: 0.95,
  },
  fighter: {
    body: [
      ...legs('iron', 'iron'),
      ...doublet('coat'),
      ...CUIRASS,
      ...HEAD,
      ['iron', 'M-7-82Q-6-89 .5-94Q7-89 7.5-82.5L7-77.5L5.8-82H1L0-72L-8.5-69z'],
    ],
    weapon: 'sword',
    shield: true,
    sleeve: 'iron',
  },
  captain: {
    body: [
      ...cloak('coat'),
      ...legs('coat', 'dark'),
      ...doublet('coat'),
      ...CUIRASS,
      ['brass', 'M-7-69L-3-70.5L9-50L6.5-47z'],
      ...HEAD,
      LOCKS,
      BEARD,
      ['pale', 'M2-90Q-6-104-20-91Q-22-86-19-82Q-14-93-2-87z'],
      ['dark', 'M-13-82Q-9-85-6-85L-5-92Q0-94 5-92L6.5-86Q11-86 14-89Q9-80-13-82z'],
    ],
    weapon: 'sword',
  },
  bandit: {
    body: [
      ...legs('leather'),
      ...doublet('coat'),
      ['leather', 'M-7-69L-4-70L8-51L6-49z'],
      ...HEAD,
      LOCKS,
      ['dark', 'M-4-77.5H8.5L4.5-66L-3-72z'],
      ['leather', 'M-13-79Q-10-84-6-85L-3-93Q3-93 5-90L6.5-85.5L14-83Q0-83-13-79z'],
    ],
    weapon: 'club',
  },
  pirate: {
    body: [
      ...legs('coat', 'skin'),
      ['pale', 'M-7-69Q0-72 7-69Q11-58 8-44H-8Q-11-60-7-69z'],
      ['line', 'M-8.5-64H8.5M-9-59.5H9M-9-55H9M-8.5-50.5H8.5'],
      ['coat', 'M-8.5-47H8.5L10-36H-9L-15-31L-13-41z'],
      ...HEAD,
      BEARD,
      ['coat', 'M6.5-82.5Q6-89 0-88.5Q-6-88-6.5-81L-13-79L-9-77L-11-72L-5.5-78z'],
    ],
    weapon: 'cutlass',
    sleeve: 'pale',
  },
  cleric: {
    body: [
      ...robe('pale'),
      ['coat', 'M-7-69Q0-72 7-69L10-22H-7z'],
      ['brass', 'M.5-43h3v4h4v3h-4v9h-3v-9h-4v-3h4z'],
      ...HEAD,
      ['pale', 'M-6-83Q-8-93 .5-101Q9-93 6.5-83z'],
      ['brass', 'M-6-83V-85.5H-.7V-99L.5-101L1.7-99V-85.5H6.8V-83z'],
    ],
    weapon: 'mace',
    sleeve: 'pale',
  },
  wizard: {
    body: [
      ...robe('coat'),
      ...HEAD,
      ['pale', 'M-6-83H-1L0-77Q3-74 7-75.5Q10-66 6-56Q-1-64-3-72L-9-69z'],
      ['coat', 'M-13-81Q-9-84-6-85Q-4-98-10-106Q2-102 6-86L13-84Q0-81-13-81z'],
      ['brass', parts.dot(0, -91, 1.3)],
    ],
    weapon: 'wand',
  },
  druid: {
    body: [...robe('hide'), ...HEAD, BEARD, hood('coat')],
    weapon: 'bough',
    sleeve: 'hide',
  },
  monk: { body: [...legs('pale', 'skin'), ...doublet('coat'), ...HEAD], weapon: 'staff', sleeve: 'skin' },
  thief: {
    body: [...cloak('dark'), ...legs('coat', 'dark'), ...doublet('leather'), ...HEAD, hood('coat')],
    weapon: 'dagger',
    size: 0.94,
  },
  goblin: {
    body: [
      ...legs('hide', 'hide'),
      ...doublet('coat'),
      ['hide', 'M-9-80Q-8-92 2-92Q10-91 10-83L20-77L10-76L10-71Q2-65-4-69Q-9-73-9-80z'],
      ['hide', 'M-2-83L-24-93Q-17-77-3-76z'],
      ['dark', parts.dot(5.5, -83, 1)],
      ['line', 'M2-74l8 .5M-5-80l-10-6'],
    ],
    weapon: 'spear',
    sleeve: 'hide',
    hand: 'hide',
    size: 0.66,
  },
  orc: {
    body: [
      ...legs('hide'),
      ...doublet('coat'),
      ...snout('M-1-81L-10-87L-5-76z'),
      ['iron', 'M-6-84Q-4-90 0-90L1-95L2.5-90Q6-89 7-84z'],
    ],
    weapon: 'cutlass',
    sleeve: 'hide',
    hand: 'hide',
  },
  hobgoblin: {
    body: [
      ...legs('leather'),
      ...doublet('coat'),
      ...CUIRASS,
      ...snout('M-1-81L-14-84L-4-75z'),
      ['pale', 'M-4-87Q-12-89-10-98Q-7-92-1-90zM5-87Q13-89 11-98Q8-92 2-90z'],
      ['iron', 'M-7-83Q-6-91 .5-91Q7-91 7.5-83z'],
    ],
    weapon: 'halberd',
    hand: 'hide',
    size: 1.06,
  },
  ogre: {
    body: [...parts.BRUTE, ['pale', 'M13-73l1.2-4.5l1.2 4.5z']],
    weapon: 'club',
    sleeve: 'skin',
    size: 1.22,
  },
  giant: {
    body: [
      ...parts.BRUTE,
      ['coat', 'M-12-71L-4-76L17-41Q0-38-15.5-42Q-18-58-12-71z'],
      ['leather', 'M14-85Q8-91 2-86Q-3-80-2-72L5-74L6-82zM7-74Q12-70 18-72L15-61Q8-65 7-74z'],
    ],
    weapon: 'club',
    sleeve: 'skin',
    size: 1.36,
  },
};

/** A drawing is scaled, turned by so many degrees about its feet, and then moved. */
export interface Pose {
  x: number;
  y: number;
  turn: number;
  wide: number;
  high: number;
}

/** A man or an animal. A rider has one of each, and they fall apart. */
export interface Body {
  parts: Part[];
  up: Pose;
  down: Pose;
}

export interface Figure {
  /** In the order that they are drawn. */
  bodies: Body[];
  /** How far it reaches behind its feet and before them. */
  back: number;
  front: number;
}

const UPRIGHT: Pose = { x: 0, y: 0, turn: 0, wide: 1, high: 1 };
const FALLEN_SCALE = 0.62;

/** It falls with its legs in the air, tilted so that head and rump both touch the ground. */
const animal = (drawn: Part[], y: number, turn: number): Body => ({
  parts: drawn,
  up: UPRIGHT,
  down: { x: 18, y, turn, wide: FALLEN_SCALE, high: -FALLEN_SCALE },
});

const ANIMALS = { horse: animal([...parts.HORSE, ...parts.SADDLE], -40, -22), beast: animal(parts.BEAST, -30, -15) };

export function figureOf(likeness: Likeness, arm: Arm): Figure {
  if (likeness === 'horse' || likeness === 'beast') return { bodies: [ANIMALS[likeness]], back: 48, front: 48 };
  const { body, weapon, shield, sleeve = 'coat', hand = 'skin', size = 1, mounted } = KINDS[likeness];
  const held = arm
    ? aiming(arm, sleeve, hand)
    : [...parts.WEAPONS[weapon], ...gripping(sleeve, hand), ...(shield ? parts.SHIELD : [])];
  const man: Body = {
    parts: [...body, ...held],
    up: { ...UPRIGHT, ...(mounted && { x: -4, y: -26 }), wide: size, high: size },
    down: { x: mounted ? 14 : 34, y: -6 * size, turn: -86, wide: FALLEN_SCALE * size, high: FALLEN_SCALE * size },
  };
  return mounted
    ? { bodies: [ANIMALS.horse, man], back: 48, front: 48 }
    : { bodies: [man], back: 24 * size, front: (arm ? 46 : 32) * size };
}
