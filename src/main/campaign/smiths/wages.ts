import { wageOf } from '../../rules/smiths/wages';
import type { Campaign } from '../campaign';
import { hiredSmiths } from './queues';

/** In copper, for so many days from today. Running totals are what is rounded, so short spans sum to a long one. */
export function smithWages(campaign: Campaign, days: number): number {
  const { header, rules } = campaign;
  return hiredSmiths(campaign).reduce((sum, smith) => {
    const monthly = wageOf(smith, rules).cp;
    const earnedBy = (day: number): number =>
      Math.floor((monthly * (day - smith.hiredDay)) / rules.calendar.month.value);
    return sum + earnedBy(header.day + days) - earnedBy(header.day);
  }, 0);
}
