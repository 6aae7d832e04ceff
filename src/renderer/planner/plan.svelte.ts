import type { WhatIf } from '../../shared/contract/planner';
import { someStructure, type StructureChoice } from '../../shared/model/target';
import { onCampaignOpened } from '../ui/client.svelte';

/** What the DM has asked of the planner. The tabs share it, and it outlasts a visit to another screen. */
interface Plan {
  tab: 'forecast' | 'suggest' | 'balance';
  /** The id of a battery or of a running fight. */
  subject: string;
  targetId: string;
  structure: StructureChoice;
  rounds: number;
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
  rounds: 120,
  rain: false,
  unready: false,
  ticked: [],
  from: 'shop',
  gp: 10_000,
  men: 20,
  experienced: true,
  enough: 0.9,
});

export const plan = $state(freshPlan());

onCampaignOpened(() => Object.assign(plan, freshPlan()));
