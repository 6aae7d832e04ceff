import type { NextShot } from '../../../shared/contract/shots';
import type { Decision, Rolled } from '../../../shared/model/shot';
import { askText, readRolls } from '../../../shared/rolls';
import { keptById } from '../kept';
import { decisionFor, type DecisionChoice } from './decisions';

interface Slip extends Rolled {
  decision: DecisionChoice;
}

export interface Typed {
  rolled: Record<string, Rolled>;
  decisions: Record<string, Decision>;
}

const BLANK: Slip = { text: '', asked: '', decision: 'dice' };
const NONE: Record<string, Slip> = {};

/** What has been rolled or decided for each gun's next shot. */
export class TypedDice {
  private slips = $state.raw(NONE);

  of(gunId: string): Slip {
    return this.slips[gunId] ?? BLANK;
  }

  get all(): Typed {
    const slips = Object.entries(this.slips);
    return {
      rolled: Object.fromEntries(slips.map(([gunId, { text, asked }]) => [gunId, { text, asked }])),
      decisions: Object.fromEntries(slips.map(([gunId, { decision }]) => [gunId, decisionFor(decision)])),
    };
  }

  set(gunId: string, change: Partial<Slip>): void {
    this.slips = { ...this.slips, [gunId]: { ...this.of(gunId), ...change } };
  }

  clear(gunIds: string[]): void {
    this.keep(Object.entries(this.slips).filter(([gunId]) => !gunIds.includes(gunId)));
  }

  /** With none it is always the same object, so that a volley with no typed dice redraws no row for them. */
  private keep(slips: [gunId: string, Slip][]): void {
    this.slips = slips.length > 0 ? Object.fromEntries(slips) : NONE;
  }

  /** Why what is typed will not do for this shot. */
  faultOf(gunId: string, { asks, mostShots }: NextShot): string | undefined {
    const { text, asked } = this.of(gunId);
    if (!text.trim()) return undefined;
    if (asked !== askText(asks)) return `These were typed for ${asked}. Type them again.`;
    const read = readRolls(text, asks, mostShots);
    return 'error' in read ? read.error : undefined;
  }

  /**
   * Hands the dice to `use`, which gives the guns that used theirs; the rest are kept.
   * They are taken at once, so that a second key pressed before the reply cannot use them again.
   */
  async spend(use: (typed: Typed) => Promise<string[]>): Promise<void> {
    const slips = Object.entries(this.slips);
    const { all } = this;
    this.keep([]);
    const used = await use(all);
    this.keep([...slips.filter(([gunId]) => !used.includes(gunId)), ...Object.entries(this.slips)]);
  }
}

/** By fight or, for quick fire, by gun. */
export const typedDiceOf = keptById(() => new TypedDice());
