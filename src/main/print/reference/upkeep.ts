import { capital, coin, number } from '../../../shared/format';
import { GRADE, TRAIT } from '../../../shared/labels';
import type { Block, Section } from '../../../shared/paper';
import type { Rule } from '../../../shared/rule';
import { GRADES, TRAITS } from '../../../shared/terms';
import { copper } from '../../../shared/units';
import { powderPrice } from '../../rules/prices';
import type { Rules } from '../../rules/rulebook/rules';
import { heading, line, present, sentences, table, unbroken } from '../blocks';
import { marked } from '../marks';
import { chance, plain, plus, times } from './say';

const EFFECT: Record<string, string> = { burst: 'burst', toHit: 'to hit', misfire: 'misfire', range: 'range' };

function effectOf(effects: Record<string, Rule<number>>): string {
  const words = Object.entries(effects).map(
    ([key, rule]) => `${(key === 'range' ? times : plus)(rule)} ${EFFECT[key]}`,
  );
  return words.join(', ');
}

export function wear({ grade, trait, antique, wear: rates }: Rules): Section {
  const grades = GRADES.filter((name) => name !== 'sound').map((name) => {
    const { from, burst, misfire, toHit, worth } = grade[name];
    return [GRADE[name], plain(from), plus(burst), plus(misfire), plus(toHit), times(worth)];
  });
  return present<Block>([
    heading('Wear and flaws'),
    table(['Grade', 'Wear', 'Burst', 'Misfire', 'To hit', 'Value'], grades),
    sentences('Wear', `A point for every ${plain(rates.shots)} shots.`),
    line('A year adds', ...Object.entries(rates.yearly).map(([keeping, rule]) => `${keeping}\u00a0${plain(rule)}`)),
    sentences(
      'Antiques',
      `An engraved or princely gun gains ${chance(antique.yearly)} of its new price for each year past ${plain(antique.after)}, to at most ${chance(antique.most)}.`,
    ),
    line(
      'Flaws and virtues',
      ...TRAITS.map((kind) => unbroken(`${TRAIT[kind].toLowerCase()} ${effectOf(trait[kind])}`)),
    ),
  ]);
}

export function prices(rules: Rules): Section {
  const { ingredient, shotPrice, pay, hauling, limits, tracking } = rules;
  const ingredients = Object.entries(ingredient).map(([name, { price }]) => {
    const cp = copper(price.value * 1000) / 1000;
    return [capital(name), marked(Number.isInteger(cp) ? coin(cp) : `${number(cp)} cp`, price)];
  });
  const powder = (pounds: number): string => {
    const { cp, terms } = powderPrice(rules, pounds);
    return marked(coin(cp), ...terms, ...Object.values(ingredient).map(({ share }) => share));
  };
  return present<Block>([
    heading('Powder and prices'),
    table(
      ['Goods', 'A pound'],
      [
        ['Powder', powder(1)],
        ...ingredients,
        ...Object.values(shotPrice).map((rule) => [rule.label, plain(rule, ' sp')]),
      ],
    ),
    sentences('100 lb of powder', `${powder(100)}.`),
    tracking.gold.value &&
      line(
        'Pay a month',
        ...Object.values(pay).map((rule) => unbroken(`${rule.label.toLowerCase()} ${plain(rule, ' gp')}`)),
      ),
    tracking.supplies.value && sentences('Hauling', `A draft horse for each ${plain(hauling.perHorse, ' lb')}.`),
    limits.market.value !== 1 && sentences('Market', `The prices of guns include ${times(limits.market)}.`),
  ]);
}
