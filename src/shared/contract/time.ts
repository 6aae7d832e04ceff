import { z } from 'zod';
import { whole } from '../model/fields';
import { TRADES, type Trade } from '../model/stores';
import type { Rule } from '../rule';
import type { Term } from '../totals';
import { call, overrule } from './call';

/** One line of what time costs. */
export interface Expense {
  text: string;
  cp: number;
  /** In gold pieces. */
  terms?: Term[];
}

export interface TimePlan {
  toDay: number;
  expenses: Expense[];
  cp: number;
  /** What the days will bring, without any result of the dice. */
  outlook: string[];
  /** Whether there is powder that travel would spoil, and any that is damp. */
  powder: { held: boolean; damp: boolean };
  /** Spans worth offering, such as the days until all work is done. */
  spans: { label: string; days: number }[];
}

export interface TimeReport {
  title: string;
  expenses: Expense[];
  cp: number;
  done: string[];
  notDone: string[];
}

export interface Payroll {
  payees: (Expense & { about: string; payDay: number })[];
  monthlyCp: number;
  trades: { trade: Trade; men: number; wage: Rule<number> }[];
}

const span = {
  days: whole(1, 36_000),
  travelling: z.boolean().default(false),
  dryPowder: z.boolean().default(true),
};

export const timeCalls = {
  'time.plan': call(span).returns<TimePlan>(),
  'time.pass': call({ ...span, overrule }).returns<TimeReport>(),
  'payroll.view': call().returns<Payroll>(),
  'payroll.set': call({ trade: z.enum(TRADES), men: whole(0, 100_000) }).returns(),
};
