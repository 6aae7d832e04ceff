import { number, signed } from '../../../shared/format';
import type { Pattern } from '../../../shared/model/pattern';
import type { Rule } from '../../../shared/rule';
import { CHOICE_NAMES, CHOICES, type ChoiceName, type Choices, type Form } from '../../../shared/terms';
import { weaponKind } from '../../../shared/weapon-kinds';
import { STANDARD_CHOICES } from '../gun-spec';
import type { Rules } from '../rulebook/rules';

const ON_ITS_OWN_CARRIAGE: readonly Form[] = ['ribald', 'gatling'];

function makesSense(pattern: Pattern, name: ChoiceName, option: string, metal: string): boolean {
  if (option === STANDARD_CHOICES[name]) return true;
  const { era, form } = pattern;
  const { firearm, crewed, stocked, trap, pistol } = weaponKind(pattern);
  if (!firearm) return false;
  const factoryMade = era === 'boot-hill';
  switch (name) {
    case 'metal':
      return !factoryMade || option === 'steel' || (crewed && option === 'gunmetal');
    case 'making':
      return !factoryMade && form !== 'pot-de-fer' && (metal === 'iron' || metal === 'steel');
    case 'loading':
      return !factoryMade && form !== 'pot-de-fer';
    case 'mount':
      return crewed && !ON_ITS_OWN_CARRIAGE.includes(form);
    case 'stock':
      if (!stocked || factoryMade || trap) return false;
      return option !== 'hooked' || !pistol;
    default:
      return true;
  }
}

/** The options of one choice that make sense for the pattern in this metal. The standard one is always first. */
export function optionsFor(pattern: Pattern, name: ChoiceName, metal: Choices['metal']): string[] {
  return CHOICES[name].filter((option) => makesSense(pattern, name, option, metal));
}

/** The wanted choices, with the standard one in place of any that makes no sense. */
export function fitChoices(pattern: Pattern, wanted: Partial<Choices>): Choices {
  const fitted: Record<ChoiceName, string> = { ...STANDARD_CHOICES };
  for (const name of CHOICE_NAMES) {
    const option = wanted[name];
    if (option && makesSense(pattern, name, option, fitted.metal)) fitted[name] = option;
  }
  return fitted as Choices;
}

const EFFECT_WORDS: Record<string, (value: number) => string> = {
  burst: (value) => `burst ${signed(value)}`,
  price: (value) => `price ×${number(value)}`,
  range: (value) => `range ×${number(value)}`,
  weight: (value) => `weight ×${number(value)}`,
  quicker: (value) => `reload ${signed(-value)}`,
  foulsLater: (value) => `fouls ${number(value)} shots later`,
  parapet: (value) => `${signed(value)} to hit from a parapet`,
};

const UNNUMBERED: Partial<Record<string, string>> = {
  guessed: 'the smith guesses the mix, so a secret d3 makes it safer or riskier',
  hooped: 'no air hole',
};

/** What an option does: `burst −1, price ×2`. */
export function effectsInWords(rules: Rules, name: ChoiceName, option: string): string {
  const options: Partial<Record<string, Partial<Record<string, Rule<number>>>>> = rules.choice[name];
  const numbered = Object.entries(options[option] ?? {}).map(([key, rule]) => rule && EFFECT_WORDS[key]?.(rule.value));
  return [...numbered, UNNUMBERED[option]].filter(Boolean).join(', ');
}
