import * as format from '../../shared/format';
import type { Pattern } from '../../shared/model/pattern';
import { EXPERIENCED, GREEN } from './bursting';
import { horsesFor } from './figures';
import { artilleryAttack, faceNeeded, smallArmAttack } from './hitting';
import { misfireChance } from './misfiring';
import { standardSpec, type GunSpec } from './gun-spec';
import { costOfShot, powderPrice, priceOf } from './prices';
import { reloadRounds } from './reloading';
import { survivalChance } from './survival';
import { gradeOf, wearOf, weather } from './wear';
import type { Rules } from './rulebook/rules';

type Example = (gun: (patternId: string) => GunSpec, rules: Rules) => string;

const rounds = (count: number | null): string => (count === null ? 'cannot be loaded' : format.count(count, 'round'));

const layOnWall = (spec: GunSpec, rangedIn: boolean): number =>
  faceNeeded(artilleryAttack(spec, 0, { movement: 'still', size: 'wall', rangedIn }));

const soldier = { characterClass: 'fighter', level: 1, missileAdjustment: 0, proficient: true } as const;

const shootAtMail: Example = (gun) =>
  (['short', 'medium', 'long'] as const)
    .map((band) =>
      faceNeeded(smallArmAttack(gun('caliver'), soldier, { armorClass: 5, band, cover: 'none', fromParapet: false })),
    )
    .join(' / ');

const twelveDampYears: Example = (gun, rules) => {
  const spec = gun('saker');
  weather(spec.gun, 12 * rules.calendar.year.value, 'damp', rules);
  return `${format.number(Math.floor(wearOf(spec.gun)))} wear, ${gradeOf(spec)}`;
};

const SOLDIER = { 'A level 1 fighter’s caliver hits AC 5 on': shootAtMail };
const DAMP = { 'After twelve damp years a gun has': twelveDampYears };
const ONE_SHOT: Record<string, Example> = {
  'One culverin shot costs': (gun) => format.coin(costOfShot(gun('culverin')).cp),
};

/** Worked examples that show what a section's numbers come to. */
const EXAMPLES: Partial<Record<keyof Rules, Record<string, Example>>> = {
  limits: { 'A culverin costs': (gun) => format.coin(priceOf(gun('culverin')).cp) },
  burst: {
    'New guns that survive 25 shots with an experienced crew': (gun) =>
      format.percent(survivalChance(gun('culverin'), EXPERIENCED, 25)),
    'With a green crew': (gun) => format.percent(survivalChance(gun('culverin'), GREEN, 25)),
  },
  misfire: {
    'A caliver misfires, dry and in rain': (gun) =>
      [false, true].map((rain) => `${misfireChance(gun('caliver'), rain).value}%`).join(' and '),
  },
  reload: {
    'A culverin with three men reloads in': (gun) => rounds(reloadRounds(gun('culverin'), 3)),
    'An arquebus with a loader': (gun) => rounds(reloadRounds(gun('arquebus'), 2)),
  },
  aim: SOLDIER,
  attack: SOLDIER,
  laying: {
    'A level 0 chief hits a castle wall on': (gun) =>
      `${layOnWall(gun('culverin'), false)}, then ${layOnWall(gun('culverin'), true)}`,
  },
  wear: DAMP,
  grade: DAMP,
  ingredient: { '100 lb of powder costs': (_, rules) => format.coin(powderPrice(rules, 100).cp), ...ONE_SHOT },
  shotPrice: ONE_SHOT,
  hauling: { 'A culverin needs': (gun) => format.count(horsesFor(gun('culverin')), 'horse') },
};

export function examplesOf(
  section: keyof Rules,
  rules: Rules,
  patternOf: (id: string) => Pattern,
): [label: string, text: string][] {
  const gun = (id: string): GunSpec => standardSpec(patternOf(id), rules);
  return Object.entries(EXAMPLES[section] ?? {}).map(([label, example]) => [label, example(gun, rules)]);
}
