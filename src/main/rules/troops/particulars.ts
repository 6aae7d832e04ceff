import { armorFault, rescaled } from '../../../shared/armor';
import { diceText, readDice } from '../../../shared/dice';
import { number } from '../../../shared/format';
import { readHitDice, type HitDice } from '../../../shared/hit-dice';
import { LIMITS } from '../../../shared/limits';
import type { TargetFacts } from '../../../shared/model/target';
import type { CharacterClass, Cover } from '../../../shared/terms';
import type { Rules } from '../rulebook/rules';

/** What the line can say of a group, besides its name and its guns. */
export interface Particulars extends Partial<
  Pick<TargetFacts, 'armorClass' | 'save' | 'morale' | 'size' | 'cover' | 'nerve'>
> {
  hitPoints?: string | number | number[];
  hitDice?: HitDice;
  thac0?: number;
  level?: number;
  characterClass?: CharacterClass;
  move?: number;
  shots?: number;
  worn?: number;
  shield?: boolean;
  small?: boolean;
  leader?: boolean;
  hidden?: boolean;
  closeOrder?: boolean;
}

/** Gives what was said, or a sentence on why it cannot be. */
type Reader = (value: string, rules: Rules) => Particulars | string;

function within(key: keyof Particulars, what: string, least: number, most: number): Reader {
  return (text) => {
    const value = Number(text);
    const fits = Number.isInteger(value) && value >= least && value <= most;
    return fits ? { [key]: value } : `${what} runs from ${number(least)} to ${number(most)}.`;
  };
}

const readArmor: Reader = (text, { tracking }) => {
  const scale = tracking.armorScale.value;
  return armorFault(Number(text), scale) ?? { armorClass: rescaled(Number(text), scale) };
};

const readPoints = within('hitPoints', 'A creature’s hp', 1, LIMITS.forecastPoints);

const readHitPoints: Reader = (text, rules) => {
  if (/^-?[\d.]+$/.test(text)) return readPoints(text, rules);
  if (text.includes('/')) {
    const each = text.split('/');
    const fault = each.map((one) => readPoints(one, rules)).find((reading) => typeof reading === 'string');
    return fault ?? { hitPoints: each.map(Number) };
  }
  const dice = readDice(text);
  const fits = dice && dice.count + dice.bonus >= 1 && dice.count * dice.sides + dice.bonus <= LIMITS.forecastPoints;
  return fits ? { hitPoints: diceText(dice) } : 'Give hit points as 12, 2d8 or 4-7, or list them.';
};

const readDiceOfHits: Reader = (text) => {
  const hitDice = readHitDice(text);
  return hitDice ? { hitDice } : 'Give hit dice as 2, 4+1, 1-1 or 1/2.';
};

const COVERS: Partial<Record<string, Cover>> = {
  25: 'quarter',
  50: 'half',
  75: 'threeQuarters',
  90: 'nineTenths',
  half: 'half',
};

const NUMBER = String.raw`-?\d+(?:\.\d+)?`;
const ROLLED = String.raw`\d+(?:/\d+)+|\d*d\d+(?:\s*[+-]\s*\d+)?|\d+\s*-\s*\d+|${NUMBER}`;
const HIT_DICE = String.raw`½|\d+(?:[/.]\d+|\s*[+-]\s*\d+)?`;

/** Each is written `AC 7` or `7 AC`. */
const FIGURES: [label: string, value: string, read: Reader][] = [
  ['ac|armou?r class', NUMBER, readArmor],
  ['hps?|hit points?', ROLLED, readHitPoints],
  ['hd|hit dice|hit die', HIT_DICE, readDiceOfHits],
  ['thac[0o]', NUMBER, within('thac0', 'THAC0', -10, 30)],
  ['level|lvl', NUMBER, within('level', 'A level', 0, 99)],
  ['move|mv', NUMBER, within('move', 'A move', 0, 100)],
  ['save', NUMBER, within('save', 'A save', 1, 21)],
  ['morale|ml', NUMBER, within('morale', 'Morale', 0, 100)],
  ['shots?|cartridges?|charges?', NUMBER, within('shots', 'A count of shots', 0, 1_000_000)],
];

/** Matches the label of any figure. */
export const FIGURE_LABEL = FIGURES.map(([label]) => label).join('|');

const worn =
  (armor: 'none' | 'leather' | 'studded' | 'chain' | 'plate'): Reader =>
  (_, rules) => ({ worn: rules.armor[armor].value });

const WORDS: [words: string, read: Reader][] = [
  [
    String.raw`(?:in |behind )?(?:(\d+|half)\s*%?\s*)?cover`,
    (share) => {
      const cover = COVERS[share.toLowerCase() || 'half'];
      return cover ? { cover } : 'Cover is 25, 50, 75 or 90%.';
    },
  ],
  ['hidden|hiding', () => ({ hidden: true })],
  ['(?:in )?close order', () => ({ closeOrder: true })],
  ['new to guns', () => ({ nerve: 'newToGuns' })],
  ['trained to guns', () => ({ nerve: 'trainedHorses' })],
  ['unarmou?red|no armou?r', worn('none')],
  ['(?:in )?studded(?: leather)?(?: armou?r)?', worn('studded')],
  ['(?:in )?leather(?: armou?r)?', worn('leather')],
  ['(?:in )?(?:chain(?: ?mail)?)', worn('chain')],
  ['(?:in )?plate(?: ?mail| armou?r)?', worn('plate')],
  ['shields?', () => ({ shield: true })],
];

/** These count only as a whole clause, since they may as well be part of a name. */
const ALONE = new Map<string, Particulars>([
  ['leader', { leader: true }],
  ['small', { small: true, size: 'man' }],
  ['large', { small: false, size: 'giant' }],
  ['mounted', { size: 'horse' }],
]);

const bounded = (source: string): string => String.raw`(?<![\p{L}\p{N}])(?:${source})(?![\p{L}\p{N}])`;

// `AC 7 hp 12` must not be read as `7 hp`, nor `12 hp 2 pistols` as `hp 2`: the leftmost match is taken each time.
const READERS: [RegExp, Reader][] = [
  ...FIGURES.map(([label, value, read]): [string, Reader] => [
    String.raw`(?:${label})\s*[:=]?\s*(${value})["”″%]?|(${value})(?:st|nd|rd|th)?[\s-]*(?:${label})`,
    read,
  ]),
  ...WORDS,
].map(([source, read]) => [new RegExp(bounded(source), 'iu'), read]);

/** Takes the figures out of a clause, and gives what is left of it. */
export function takeParticulars(clause: string, rules: Rules): { said: Particulars; problems: string[]; rest: string } {
  const said: Particulars = {};
  const problems: string[] = [];
  let rest = clause;
  for (;;) {
    const [first] = READERS.flatMap(([pattern, read]) => {
      const match = pattern.exec(rest);
      return match ? { match, read } : [];
    }).sort((a, b) => a.match.index - b.match.index);
    if (!first) break;
    const { match, read } = first;
    const reading = read(match[1] ?? match[2] ?? '', rules);
    if (typeof reading === 'string') problems.push(`“${match[0]}”: ${reading}`);
    else Object.assign(said, reading);
    rest = `${rest.slice(0, match.index)} ${rest.slice(match.index + match[0].length)}`;
  }
  rest = rest.replace(/\s+/g, ' ').trim();
  const alone = ALONE.get(rest.toLowerCase());
  return { said: { ...said, ...alone }, problems, rest: alone ? '' : rest };
}
