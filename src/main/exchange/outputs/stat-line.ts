import { diceText } from '../../../shared/dice';
import type { Edition } from '../../../shared/editions';
import { count, number, signed } from '../../../shared/format';
import type { Audience } from '../../../shared/terms';
import { GP_WEIGHT_PER_LB } from '../../../shared/units';
import type { Converted } from '../../rules/editions';
import { doing, each, inSteps } from '../../long-work';
import { factsOf, factText, type GunFacts, type KeyedGun } from './gun-facts';

type Part = string | false | undefined;

export const inCoins = (weightLb: number): number => Math.round(weightLb * GP_WEIGHT_PER_LB);

/** The figure after its words, or nothing if the gun lacks it. */
function said({ figures }: GunFacts, key: string, words = ''): Part {
  const figure = figures.find((one) => one.key === key);
  return figure && `${words} ${figure.text.toLowerCase()}`.trim();
}

function damageOf({ dice, enchantment }: Converted, { figures }: GunFacts): string {
  const [barrels = ''] = / ×\d+$/.exec(figures.find(({ key }) => key === 'damageSM')?.text ?? '') ?? [];
  return diceText({ ...dice, bonus: dice.bonus + enchantment }) + barrels;
}

const toHitOf = ({ toHit, enchantment }: Converted): Part =>
  toHit + enchantment !== 0 && `${signed(toHit + enchantment)} to hit`;

const LINES: Record<Edition, (gun: Converted, facts: GunFacts) => Part[]> = {
  adnd: (gun, facts) => [
    `${said(facts, 'damageSM', 'D')}/${said(facts, 'damageL')}`,
    toHitOf(gun),
    said(facts, 'range', 'range'),
    said(facts, 'rate', 'rate'),
    said(facts, 'weightLb'),
  ],
  ose: (gun, facts) => [
    damageOf(gun, facts),
    toHitOf(gun),
    gun.feet[2] > 0 && `missile (${gun.feet.map((feet) => `${number(feet)}′`).join(' / ')})`,
    gun.slow && 'slow',
    gun.use === 'two hands' && 'two-handed',
    facts.weightLb !== undefined && count(inCoins(facts.weightLb), 'coin'),
  ],
  dnd5e: (gun, facts) => [
    `${damageOf(gun, facts)} ${gun.damageType}`,
    toHitOf(gun),
    gun.feet[2] > 0 &&
      `${gun.use === 'thrown' ? 'thrown' : 'ammunition'} (range ${number(gun.feet[0])}/${number(gun.feet[2])})`,
    gun.slow && 'loading',
    gun.use === 'two hands' && 'two-handed',
    said(facts, 'weightLb'),
  ],
};

function statLine(facts: GunFacts, edition: Edition, audience: Audience): string {
  const { name, converted, wrecked, prose } = facts;
  const misfire = facts.figures.find(({ key }) => key === 'misfire');
  const parts = converted
    ? [
        wrecked && 'wrecked',
        ...LINES[edition](converted, facts),
        said(facts, 'worth'),
        ...['crew', 'burst'].map((key) => said(facts, key, key)),
        misfire && `misfire ${factText(misfire)}`,
        facts.carried !== null && `${count(facts.carried, 'shot')} left`,
      ]
    : prose.slice(0, 1);
  // Each line says so, since each may be pasted by itself.
  return `${name}${audience === 'dm' ? ' (DM only)' : ''}: ${parts.filter(Boolean).join('; ')}`.replace(/\s+/g, ' ');
}

/** A line of plain text to a gun. One that is only Seen has its description in place of figures. */
export async function statLines(guns: KeyedGun[], edition: Edition, audience: Audience): Promise<string> {
  doing('Making the stat lines');
  return (await inSteps(each(guns, ({ gun }) => `${statLine(factsOf(gun), edition, audience)}\n`))).join('');
}
