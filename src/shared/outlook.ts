import type { Outlook } from './contract/planner';
import { number, percent, roundGold } from './format';
import { nearest } from './units';

export const roundText = (round: number | null): string => (round === null ? 'Not reached' : `Round ${number(round)}`);
export const gunsText = (bursts: number): string => (bursts > 0 && bursts < 0.005 ? '<0.01' : bursts.toFixed(2));
export const powderText = (lb: number): string => `${number(nearest(lb, lb < 10 ? 10 : 1))} lb`;

/** A siege's figures, under the same names wherever they are shown. */
export function outlookFigures(outlook: Outlook, firstRound: number): { label: string; text: string }[] {
  const { breachedBy, median, ninety, bursts, powderLb, cp } = outlook;
  return [
    { label: 'Even odds', text: roundText(median) },
    { label: 'Nine in ten', text: roundText(ninety) },
    { label: `By round ${number(firstRound + breachedBy.length - 1)}`, text: percent(breachedBy.at(-1) ?? 0) },
    { label: 'Guns lost', text: gunsText(bursts) },
    { label: 'Powder', text: powderText(powderLb) },
    { label: 'Cost, with shot', text: roundGold(cp) },
    { label: 'Worth lost', text: roundGold(outlook.lostCp) },
  ];
}

/** The points of a forecast's curve that are worth naming. */
export function outlookMarks({ median, ninety }: Outlook): { at: number; label: string }[] {
  return [
    ...(median === null || median === ninety ? [] : [{ at: median, label: `even odds, round ${number(median)}` }]),
    ...(ninety === null ? [] : [{ at: ninety, label: `nine in ten, round ${number(ninety)}` }]),
  ];
}

/** How many rounds of these curves show all that happens, with a little of the flat after it. */
export function tellingRounds(curves: readonly number[][]): number {
  const settled = curves.map((chances) => chances.findIndex((chance) => chance >= (chances.at(-1) ?? 0) * 0.995) + 1);
  const longest = Math.max(...curves.map(({ length }) => length));
  return Math.min(longest, Math.max(10, Math.ceil(Math.max(...settled) * 1.15)));
}
