// A gun in the words of someone who has never seen one. They come from its look alone, so they tell no more than its picture.
import { capital, spelled } from '../../../shared/format';
import type { GunLook } from '../../../shared/look';
import type { EngineForm, Form } from '../../../shared/terms';
import { isEngineForm } from '../../../shared/weapon-kinds';

interface Shape {
  /** To follow its metal: `iron tube`. */
  noun: string;
  /** `{metal}` and `{length}` are filled in. */
  sentence: string;
}

const STOCKED = 'A tube of {metal}, {length}, bedded in wood like a crossbow that has lost its bow.';
const GRIPPED = 'A hollow rod of {metal}, {length}, with a crooked handle that fits the hand.';

const SHAPES: Record<Exclude<Form, EngineForm>, Shape> = {
  cannon: {
    noun: 'pipe',
    sentence: 'A thick pipe of {metal}, {length}, open at one end and closed at the other but for a tiny hole.',
  },
  bombard: { noun: 'barrel', sentence: 'A vast barrel of {metal}, {length}, lying on its side with its mouth agape.' },
  ribald: {
    noun: 'organ',
    sentence: '{barrels} pipes of {metal}, each {length}, lie side by side on a cart like the pipes of an organ.',
  },
  'pot-de-fer': {
    noun: 'vase',
    sentence: 'A heavy vase of {metal}, {length}, laid on its side, with a tiny hole in its belly.',
  },
  handgun: { noun: 'mace', sentence: 'A short pipe of {metal}, {length}, fixed to a pole like the head of a mace.' },
  arquebus: { noun: 'staff', sentence: STOCKED },
  caliver: { noun: 'staff', sentence: STOCKED },
  musket: { noun: 'staff', sentence: STOCKED },
  dagg: { noun: 'wand', sentence: GRIPPED },
  pistol: { noun: 'wand', sentence: GRIPPED },
  blunderbuss: {
    noun: 'trumpet',
    sentence: 'A trumpet of {metal}, {length}, with a wooden haft where its mouthpiece should be.',
  },
  'spring-gun': {
    noun: 'trumpet',
    sentence: 'A trumpet of {metal}, {length}, that turns on a spike and trails several wires.',
  },
  derringer: { noun: 'trinket', sentence: 'Two stubby tubes of {metal} on a little curved handle, {length} in all.' },
  revolver: { noun: 'wand', sentence: `${GRIPPED} A drum in its middle turns with a click.` },
  shotgun: {
    noun: 'staff',
    sentence: 'Two tubes of {metal} lie side by side on a paddle of polished wood, {length} in all.',
  },
  rifle: { noun: 'staff', sentence: STOCKED },
  'lever-rifle': { noun: 'staff', sentence: `${STOCKED} A loop underneath swings down and back.` },
  gatling: {
    noun: 'mill',
    sentence: 'A bundle of pipes of {metal}, {length}, that goes round when a crank is turned.',
  },
  petard: {
    noun: 'bell',
    sentence: 'A bell of {metal}, {length}, with its mouth sealed to a plank and a cord at its crown.',
  },
  dynamite: { noun: 'candle', sentence: 'A candle wrapped in waxed paper, {length}, with far too long a wick.' },
  'fire-pot': { noun: 'jar', sentence: 'A stoppered clay jar with a rag at its neck. Something thick sloshes inside.' },
};

/** Anyone knows an engine on sight. */
const ENGINES: Record<EngineForm, string> = {
  ballista:
    'A ballista: a crossbow bigger than a man, on a timber stand, that is wound with a windlass and shoots spears.',
  catapult: 'A catapult: a frame of heavy beams, with a long arm set in a skein of twisted rope and a bowl at its end.',
  trebuchet:
    'A trebuchet, taller than a house: a great beam on a trestle, with a box of stones at one end and a sling at the other.',
};

const METALS: Record<GunLook['metal'], string> = {
  iron: 'iron',
  steel: 'steel',
  cuprum: 'copper',
  latten: 'brass',
  gunmetal: 'bronze',
};

const LOCKS: Partial<Record<GunLook['era'], string>> = {
  matchlock: 'A little serpent on its side holds a charred cord in its jaws.',
  'wheel-lock': 'There is a wheel on its side, like a piece of clockwork.',
  flintlock: 'A little beak on its side grips a chip of flint.',
};

const ORNAMENTS: Record<GunLook['ornament'], string> = {
  plain: '',
  engraved: 'Fine scrollwork is cut into it.',
  princely: 'It is inlaid with gold, and fit for a prince.',
};

const LENGTHS: [mostInches: number, words: string][] = [
  [9, 'no longer than a hand'],
  [21, 'as long as a forearm'],
  [33, 'as long as an arm'],
  [54, 'as long as a sword'],
  [84, 'as long as a man is tall'],
  [132, 'longer than a horse'],
  [Infinity, 'as long as a wagon'],
];

const ofMetal = ({ sentence }: Shape): boolean => sentence.includes('{metal}');

/** `strange iron wand`. Wear has no part in it, so that the name lasts. */
export function strangeName(look: GunLook): string {
  if (isEngineForm(look.form)) return look.form;
  const shape = SHAPES[look.form];
  return `strange ${ofMetal(shape) ? `${METALS[look.metal]} ` : ''}${shape.noun}`;
}

function stateOf({ burst, wear, metal }: GunLook): string {
  const ferrous = metal === 'iron' || metal === 'steel';
  if (burst) return 'Something has split it open from within.';
  if (wear >= 60) return ferrous ? 'Rust has eaten deep into it.' : 'It is crusted green with age.';
  if (wear >= 20) return ferrous ? 'It is freckled with rust.' : 'It is dull with age.';
  return 'It smells faintly of bad eggs.';
}

function timberOf({ burst, wear }: GunLook): string {
  if (burst) return 'It lies smashed, in a tangle of rope and splinters.';
  if (wear >= 60) return 'Its timbers are soft with rot.';
  return wear >= 20 ? 'Its timbers are grey and wormy.' : 'It smells of tar and tallow.';
}

export function strangeDescription(look: GunLook): string {
  if (isEngineForm(look.form)) return `${ENGINES[look.form]} ${timberOf(look)}`;
  const words: Partial<Record<string, string>> = {
    metal: METALS[look.metal],
    length: LENGTHS.find(([most]) => look.lengthIn <= most)?.[1],
    barrels: spelled(look.barrels),
  };
  const shape = capital(SHAPES[look.form].sentence.replace(/\{(\w+)\}/g, (_, key: string) => words[key] ?? ''));
  const hoops = look.making === 'hooped' && 'It is bound with hoops, like a cask.';
  const metalwork = ofMetal(SHAPES[look.form]) ? [hoops, LOCKS[look.era], ORNAMENTS[look.ornament], stateOf(look)] : [];
  return [shape, ...metalwork].filter(Boolean).join(' ');
}
