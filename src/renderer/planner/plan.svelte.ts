import type { WhatIf } from '../../shared/contract/planner';
import type { StructureChoice } from '../../shared/model/target';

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

export const plan = $state<Plan>({
  tab: 'forecast',
  subject: '',
  targetId: '',
  // The structure's figures are filled in from the campaign's rules.
  structure: { structureId: 'curtainWall', name: '', material: 'hardRock', size: 'wall', points: NaN, yards: 300 },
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
