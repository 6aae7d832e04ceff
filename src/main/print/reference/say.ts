import { diceOf, rangeText } from '../../../shared/dice';
import { fraction, number, signed } from '../../../shared/format';
import type { Rule } from '../../../shared/rule';
import { unbroken } from '../blocks';
import { marked } from '../marks';

// A rule's value as the sheet prints it, with its mark.

export const plain = (rule: Rule<number>, unit = ''): string => marked(unbroken(number(rule.value) + unit), rule);

export const plus = (rule: Rule<number>): string => marked(signed(rule.value), rule);

export const chance = (rule: Rule<number>): string => plain(rule, '%');

export const times = (rule: Rule<number>): string => marked(`×${fraction(rule.value)}`, rule);

export const rounds = (rule: Rule<number>): string => plain(rule, rule.value === 1 ? ' round' : ' rounds');

export const dice = (rule: Rule<string>): string =>
  marked(`${rangeText(diceOf(rule.value))}\u00a0(${rule.value})`, rule);
