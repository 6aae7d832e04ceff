import type { Decision } from '../../../shared/model/shot';
import type { Form } from '../../../shared/terms';
import { isEngineForm } from '../../../shared/weapon-kinds';

const AIMS = { dice: 'Dice decide', hit: 'Hit', miss: 'Miss' };
const DECISIONS = { ...AIMS, safe: 'No burst', misfire: 'Misfire', burst: 'Burst' };
export type DecisionChoice = keyof typeof DECISIONS;

/** What the DM can call a shot of such a weapon. */
export function decisionsOf(form: Form | undefined): Partial<typeof DECISIONS> {
  return form && isEngineForm(form) ? AIMS : DECISIONS;
}

export function decisionFor(choice: DecisionChoice): Decision {
  if (choice === 'dice') return {};
  return choice === 'hit' || choice === 'miss' ? { aim: choice } : { firing: choice };
}
