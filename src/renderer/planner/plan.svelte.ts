import type { Step, WhatIf } from '../../shared/contract/planner';
import { someStructure, type StructureChoice } from '../../shared/model/target';
import { kept } from '../ui/kept.svelte';

/** What the DM has asked of the planner. The tabs share it, and it outlasts a visit to another screen. */
interface Plan {
  tab: 'forecast' | 'suggest' | 'balance';
  /** The id of a battery or of a running fight. */
  subject: string;
  targetId: string;
  structure: StructureChoice;
  step: Step;
  rounds: number;
  days: number;
  /** Left out, as the rules have it. */
  shots: number | undefined;
  rain: boolean;
  unready: boolean;
  ticked: WhatIf[];
  from: 'shop' | 'owned';
  gp: number;
  men: number;
  experienced: boolean;
  enough: number;
}

const freshPlan = (): Plan => ({
  tab: 'forecast',
  subject: '',
  targetId: '',
  structure: someStructure(),
  step: 'round',
  rounds: 120,
  days: 14,
  shots: undefined,
  rain: false,
  unready: false,
  ticked: [],
  from: 'shop',
  gp: 10_000,
  men: 20,
  experienced: true,
  enough: 0.9,
});

export const plan = kept(freshPlan);

/** How far ahead the planner is asked to look. */
export function span(): { rounds: number } | { days: number; shots: number | undefined } {
  return plan.step === 'day' ? { days: plan.days, shots: plan.shots } : { rounds: plan.rounds };
}
