import { diceOf, rangeText } from '../../../shared/dice';
import { fraction, number, signed, weight } from '../../../shared/format';
import type { Ship } from '../../../shared/model/platform';
import type { Provenance, Stat, Term } from '../../../shared/totals';
import type { Rules } from '../rulebook/rules';
import { weakest } from '../sources';
import { term } from '../totals';
import { heaviestOf, ladingOf, mishapChance, yardsARound, type GunAboard, type Lading } from './ships';

/** `2-8`, or `1` for dice that can show nothing else. */
export function spanText(dice: string): string {
  return rangeText(diceOf(dice));
}

function stat(key: string, label: string, text: string, aside: string, terms: Term[], from: Provenance[] = []): Stat {
  return { key, label, text, aside, terms, ...weakest([...terms, ...from]) };
}

export function shipStats(rules: Rules, ship: Pick<Ship, 'hull' | 'points'>, guns: readonly GunAboard[]): Stat[] {
  const { leastFt, mostFt, size } = rules.hull[ship.hull];
  const lading = ladingOf(rules, ship.points, guns);
  const heaviest = heaviestOf(guns.map(({ spec }) => spec));
  const mishap = heaviest && mishapChance(heaviest, lading);
  const toHit = term(rules.laying.size[size.value]);
  const speeds = (['sail', 'oars'] as const).map((under) => {
    const { value, terms } = yardsARound(rules, ship.hull, under);
    const mph = `${fraction(rules.hull[ship.hull][under].value)} mph`;
    return stat(under, `Under ${under}`, mph, `${number(value)} yd a round`, terms);
  });
  const length = `${number(leastFt.value)}–${number(mostFt.value)} ft long`;
  return [
    ...speeds,
    stat('size', 'To hit her', signed(toHit.value), length, [toHit], [size]),
    stat('load', 'Load of guns', weight(Math.round(lading.lb)), `of ${weight(lading.most.value)}`, lading.most.terms),
    ...(mishap ? [stat('mishap', 'Mishap', `${mishap.value}%`, 'a volley, at worst', mishap.terms)] : []),
  ];
}

export function ladingWarnings({ overloaded, lopsided }: Lading): string[] {
  return [
    ...(overloaded ? ['She is overloaded: mishaps are likelier, and a list may capsize her.'] : []),
    ...(lopsided ? [`She is too heavy to ${lopsided}${overloaded ? '' : ', so mishaps are likelier'}.`] : []),
  ];
}
