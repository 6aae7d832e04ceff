import type { Outlook, Step } from './contract/planner';
import { capital, count, number, percent, roundGold } from './format';
import { nearest } from './units';

/** What a forecast's axis counts. */
export const STEP: Record<Step, string> = { round: 'Round', day: 'Day of bombardment' };

/** Days are counted from now, so they are never worded like the calendar's. */
const stepName = (step: Step, at: number): string => (step === 'day' ? count(at, 'day') : `round ${number(at)}`);
export const byStep = (step: Step, at: number): string => `${step === 'day' ? 'within' : 'by'} ${stepName(step, at)}`;
export const stepText = (step: Step, at: number | null): string =>
  at === null ? 'Not reached' : capital(stepName(step, at));
export const gunsText = (bursts: number): string => (bursts > 0 && bursts < 0.005 ? '<0.01' : bursts.toFixed(2));
export const powderText = (lb: number): string => `${number(nearest(lb, lb < 10 ? 10 : 1))} lb`;

/** A siege's figures, under the same names wherever they are shown. */
export function outlookFigures(outlook: Outlook): { label: string; text: string }[] {
  const { step, first, breachedBy, median, ninety, bursts, powderLb, cp } = outlook;
  return [
    { label: 'Even odds', text: stepText(step, median) },
    { label: '90% sure', text: stepText(step, ninety) },
    { label: capital(byStep(step, first + breachedBy.length - 1)), text: percent(breachedBy.at(-1) ?? 0) },
    { label: 'Guns lost', text: gunsText(bursts) },
    { label: 'Powder', text: powderText(powderLb) },
    { label: 'Ammunition', text: roundGold(cp) },
    { label: 'Value lost', text: roundGold(outlook.lostCp) },
  ];
}

/** The points of a forecast's curve that are worth naming. */
export function outlookMarks({ step, median, ninety }: Outlook): { at: number; label: string }[] {
  return [
    ...(median === null || median === ninety ? [] : [{ at: median, label: `even odds, ${stepName(step, median)}` }]),
    ...(ninety === null ? [] : [{ at: ninety, label: `90% sure, ${stepName(step, ninety)}` }]),
  ];
}

/** How many rounds of these curves show all that happens, with a little of the flat after it. */
export function tellingRounds(curves: readonly number[][]): number {
  const settled = curves.map((chances) => chances.findIndex((chance) => chance >= (chances.at(-1) ?? 0) * 0.995) + 1);
  const longest = Math.max(...curves.map(({ length }) => length));
  return Math.min(longest, Math.max(10, Math.ceil(Math.max(...settled) * 1.15)));
}
