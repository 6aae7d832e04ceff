import type { DamageDice } from '../../shared/contract/shots';
import { dieName, diceText } from '../../shared/dice';
import { faceOf, facesOf } from '../../shared/faces';
import type { Decision } from '../../shared/model/shot';

export const SIDES = { misfire: 100, burst: 100, attack: 20 } as const;
export type Purpose = keyof typeof SIDES;

export const DECISIONS = {
  dice: 'Dice decide',
  hit: 'Hit',
  miss: 'Miss',
  safe: 'No burst',
  misfire: 'Misfire',
  burst: 'Burst',
};
export type DecisionChoice = keyof typeof DECISIONS;

export function decisionFor(choice: DecisionChoice): Decision {
  if (choice === 'dice') return {};
  return choice === 'hit' || choice === 'miss' ? { aim: choice } : { firing: choice };
}

interface Slip extends Record<Purpose, string> {
  decision: DecisionChoice;
  damage: { text: string; dice: DamageDice } | null;
}

const BLANK: Slip = { misfire: '', burst: '', attack: '', decision: 'dice', damage: null };

function faultIn(slip: Slip): string | undefined {
  for (const [purpose, sides] of Object.entries(SIDES)) {
    const text = slip[purpose as Purpose];
    if (faceOf(text, sides) === null) return `A d${sides} cannot show ${text}.`;
  }
  const { damage } = slip;
  if (!damage || facesOf(damage.text, damage.dice)) return undefined;
  return `${diceText({ ...damage.dice, bonus: 0 })} cannot show ${damage.text}.`;
}

function diceIn(gunId: string, slip: Slip): [name: string, face: number][] {
  const single = Object.entries(SIDES).flatMap(([purpose, sides]): [string, number][] => {
    const face = faceOf(slip[purpose as Purpose], sides);
    return face ? [[dieName(gunId, purpose), face]] : [];
  });
  const damage = (slip.damage && facesOf(slip.damage.text, slip.damage.dice)) ?? [];
  return [...single, ...damage.map((face, index): [string, number] => [dieName(gunId, 'damage', index), face])];
}

/** What the DM has rolled or decided for each gun's next shot. */
export class TypedDice {
  private slips = $state.raw<Record<string, Slip>>({});

  of(gunId: string): Slip {
    return this.slips[gunId] ?? BLANK;
  }

  set(gunId: string, change: Partial<Slip>): void {
    this.slips = { ...this.slips, [gunId]: { ...this.of(gunId), ...change } };
  }

  clear(gunIds: string[]): void {
    this.slips = Object.fromEntries(Object.entries(this.slips).filter(([gunId]) => !gunIds.includes(gunId)));
  }

  /** Names the first face that its die cannot show. */
  get fault(): { gunId: string; text: string } | undefined {
    for (const [gunId, slip] of Object.entries(this.slips)) {
      const text = faultIn(slip);
      if (text) return { gunId, text };
    }
    return undefined;
  }

  /**
   * Hands the dice to `use`, which gives the guns that used theirs; the rest are kept.
   * They are taken at once, so that a second key pressed before the reply cannot use them again.
   */
  async spend(
    use: (typed: { dice: Record<string, number>; decisions: Record<string, Decision> }) => Promise<string[]>,
  ): Promise<void> {
    const slips = Object.entries(this.slips);
    this.slips = {};
    const dice = slips.flatMap(([gunId, slip]) => diceIn(gunId, slip));
    const decisions = slips.map(([gunId, { decision }]) => [gunId, decisionFor(decision)] as const);
    const used = await use({ dice: Object.fromEntries(dice), decisions: Object.fromEntries(decisions) });
    this.slips = { ...Object.fromEntries(slips.filter(([gunId]) => !used.includes(gunId))), ...this.slips };
  }
}
