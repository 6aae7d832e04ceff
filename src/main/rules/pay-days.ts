import type { Rules } from './rulebook/rules';

/**
 * The months of a hire that begin in the `days` from `today` on. A month is paid whole on its first day, counted from
 * the day of hiring, so a part of a month rounds up and splitting a span changes nothing.
 */
function monthsBegun(hiredDay: number, today: number, days: number, rules: Rules): number {
  const begunBefore = (day: number): number => Math.max(0, Math.ceil((day - hiredDay) / rules.calendar.month.value));
  return begunBefore(today + days) - begunBefore(today);
}

/** The first day, from today on, on which a month of this hire begins. */
export function nextPayDay(hiredDay: number, today: number, rules: Rules): number {
  return hiredDay + monthsBegun(hiredDay, hiredDay, today - hiredDay, rules) * rules.calendar.month.value;
}

/** So that a century does not write a line for each of its months. */
const MOST_PAYMENTS = 24;

/** The pay days in the `days` from `today` on. In a long span neighbours are joined, on the last of their days. */
export function payDays(
  hiredDay: number,
  today: number,
  days: number,
  rules: Rules,
): { day: number; months: number }[] {
  const all = monthsBegun(hiredDay, today, days, rules);
  const first = nextPayDay(hiredDay, today, rules);
  const step = Math.ceil(all / MOST_PAYMENTS);
  return Array.from({ length: all && Math.ceil(all / step) }, (_, index) => {
    const months = Math.min(step, all - index * step);
    return { day: first + (index * step + months - 1) * rules.calendar.month.value, months };
  });
}
