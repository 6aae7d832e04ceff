import { wageOf } from '../../rules/smiths/wages';
import { monthsBegun } from '../../rules/wages';
import type { Campaign } from '../campaign';
import { hiredSmiths } from './queues';

/** What each smith is owed for so many days from today. */
export function smithWages(campaign: Campaign, days: number): { name: string; months: number; cp: number }[] {
  const { header, rules } = campaign;
  return hiredSmiths(campaign).map((smith) => {
    const months = monthsBegun(smith.hiredDay, header.day, days, rules);
    return { name: smith.name, months, cp: months * wageOf(smith, rules).cp };
  });
}
