import { dieName } from '../../shared/dice';
import type { ShotCall } from '../../shared/model/shot';

export const SIDES = { burst: 100, attack: 20 } as const;
export type Purpose = keyof typeof SIDES;

export const CALLS = {
  dice: 'Dice decide',
  hit: 'Hit',
  miss: 'Miss',
  safe: 'No burst',
  misfire: 'Misfire',
  burst: 'Burst',
};
export type CallChoice = keyof typeof CALLS;

export function callFor(choice: CallChoice): ShotCall {
  if (choice === 'dice') return {};
  return choice === 'hit' || choice === 'miss' ? { aim: choice } : { firing: choice };
}

/** Undefined where nothing is typed, and null where the die has no such face. Percentile dice show 100 as 00. */
export function faceOf(text: string, sides: number): number | null | undefined {
  const typed = text.trim();
  if (!typed) return undefined;
  const face = sides === 100 && typed === '00' ? 100 : /^\d+$/.test(typed) ? Number(typed) : 0;
  return face >= 1 && face <= sides ? face : null;
}

interface Slip extends Record<Purpose, string> {
  call: CallChoice;
}

const BLANK: Slip = { burst: '', attack: '', call: 'dice' };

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
  get fault(): string | undefined {
    for (const slip of Object.values(this.slips)) {
      for (const [purpose, sides] of Object.entries(SIDES)) {
        const text = slip[purpose as Purpose];
        if (faceOf(text, sides) === null) return `A d${sides} cannot show ${text}.`;
      }
    }
    return undefined;
  }

  /**
   * Hands the dice to `use`, which gives the guns that used theirs; the rest are kept.
   * They are taken at once, so that a second key pressed before the reply cannot use them again.
   */
  async spend(
    use: (typed: { dice: Record<string, number>; calls: Record<string, ShotCall> }) => Promise<string[]>,
  ): Promise<void> {
    const slips = Object.entries(this.slips);
    this.slips = {};
    const dice = slips.flatMap(([gunId, slip]) =>
      Object.entries(SIDES).flatMap(([purpose, sides]) => {
        const face = faceOf(slip[purpose as Purpose], sides);
        return face ? [[dieName(gunId, purpose), face] as const] : [];
      }),
    );
    const calls = slips.map(([gunId, { call }]) => [gunId, callFor(call)] as const);
    const used = await use({ dice: Object.fromEntries(dice), calls: Object.fromEntries(calls) });
    this.slips = { ...Object.fromEntries(slips.filter(([gunId]) => !used.includes(gunId))), ...this.slips };
  }
}
