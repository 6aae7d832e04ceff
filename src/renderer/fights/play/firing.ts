import { act, call } from '../../ui/client.svelte';
import { toast } from '../../ui/toasts.svelte';
import type { Typed, TypedDice } from '../shots/typed-dice.svelte';
import { combatantIdsOf, gunsInHand } from './orders';
import type { Entry } from './roster';

/** So long with nothing changed or typed, and the DM is likely to be reading or talking. */
const PAUSE_MS = 250;

/** The commands of one fight that use up typed dice. */
export class Firing {
  constructor(
    private readonly id: string,
    private readonly typed: TypedDice,
    /** Called when nothing was fired. */
    private readonly onrefused: () => void,
  ) {}

  /** All whose turn it is, or else these rows. */
  fire(rows?: Entry[]): Promise<void> {
    const parts = rows?.some(({ part }) => part);
    const who = rows && (parts ? { gunId: gunsInHand(rows) } : { combatantIds: combatantIdsOf(rows) });
    return this.spend(({ rolled, decisions }, used) =>
      act('fights.fire', { id: this.id, ...who, rolled, calls: decisions }, ({ gunIds }) => used(gunIds)),
    );
  }

  /** Has main work out `fire()` in the next pause. Gives what calls that off. A refusal can wait for the real one. */
  foresee(): () => void {
    const { rolled, decisions } = this.typed.all;
    const timer = setTimeout(() => void call('fights.foresee', { id: this.id, rolled, calls: decisions }), PAUSE_MS);
    return () => clearTimeout(timer);
  }

  untilBreached(): Promise<void> {
    return this.spend((typed, used) =>
      act('fights.fireUntilBreached', { id: this.id, ...typed }, ({ gunIds, stopped }) => {
        used(gunIds);
        toast(stopped);
      }),
    );
  }

  /** A blow takes the DM's call. Dice that were typed for a shot are kept for it. */
  club(gunId: string, mounted: boolean): Promise<void> {
    return this.spend(({ decisions }) => act('shots.club', { fightId: this.id, gunId, mounted, decisions })).then(() =>
      this.typed.set(gunId, { decision: 'dice' }),
    );
  }

  private async spend(use: (typed: Typed, used: (gunIds: string[]) => void) => Promise<void>): Promise<void> {
    // Out of the dice, so that undo is the volley's and not the text's.
    if (document.activeElement instanceof HTMLInputElement) document.activeElement.blur();
    let used: string[] = [];
    await this.typed.spend(async (typed) => {
      // A warning that is overruled later fires with the same dice, which have been put back by then.
      await use(typed, (gunIds) => this.typed.clear((used = gunIds)));
      return used;
    });
    if (used.length === 0) this.onrefused();
  }
}
