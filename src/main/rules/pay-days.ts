import type { Rules } from './rulebook/rules';

/**
 * The months of a hire that begin in the `days` from `today` on. A month is paid whole on its first day, counted from
 * the day of hiring, so a part of a month rounds up and splitting a span changes nothing.
 */
export function monthsBegun(hiredDay: number, today: number, days: number, rules: Rules): number {
  const begunBefore = (day: number): number => Math.max(0, Math.ceil((day - hiredDay) / rules.calendar.month.value));
  return begunBefore(today + days) - begunBefore(today);
}

/** The first day, from today on, on which a month of this hire begins. */
export function nextPayDay(hiredDay: number, today: number, rules: Rules): number {
  return hiredDay + monthsBegun(hiredDay, hiredDay, today - hiredDay, rules) * rules.calendar.month.value;
}
