import type { Outlook } from '../../shared/contract/planner';
import { number, percent, roundGold } from '../../shared/format';
import { rounded } from './chart';

export const roundText = (round: number | null): string => (round === null ? 'Not reached' : `Round ${number(round)}`);
export const gunsText = (bursts: number): string => (bursts > 0 && bursts < 0.005 ? '<0.01' : bursts.toFixed(2));
export const powderText = (lb: number): string => `${number(rounded(lb, lb < 10 ? 1 : 0))} lb`;

/** A siege's figures, under the same names wherever they are shown. */
export function outlookFigures(outlook: Outlook, firstRound: number): { label: string; text: string }[] {
  const { breachedBy, median, ninety, bursts, powderLb, cp } = outlook;
  return [
    { label: 'Even odds', text: roundText(median) },
    { label: 'Nine in ten', text: roundText(ninety) },
    { label: `By round ${number(firstRound + breachedBy.length - 1)}`, text: percent(breachedBy.at(-1) ?? 0) },
    { label: 'Guns lost', text: gunsText(bursts) },
    { label: 'Powder', text: powderText(powderLb) },
    { label: 'Its cost, with shot', text: roundGold(cp) },
    { label: 'Lost guns’ worth', text: roundGold(outlook.lostCp) },
  ];
}

/** The points of a forecast's curve that are worth naming. */
export function outlookMarks({ median, ninety }: Outlook): { at: number; label: string }[] {
  return [
    ...(median === null || median === ninety ? [] : [{ at: median, label: `even odds, round ${number(median)}` }]),
    ...(ninety === null ? [] : [{ at: ninety, label: `nine in ten, round ${number(ninety)}` }]),
  ];
}
