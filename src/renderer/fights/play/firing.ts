import type { InputOf } from '../../../shared/contract';
import { act, call } from '../../ui/client.svelte';
import { toast } from '../../ui/toasts.svelte';
import type { Typed, TypedDice } from '../shots/typed-dice.svelte';
import { combatantIdsOf, gunsInHand } from './orders';
import type { Entry } from './roster';

/** A smaller volley is quick enough as it is. */
const WORTH_FORESEEING = 20;
/** Long enough for the last change to be painted, and shorter than a hand takes from one key to the next. */
const PAUSE_MS = 30;
/** A key waits while main works, so a very large volley waits for a longer pause. */
const PAUSE_MS_A_GUN = 0.125;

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
    return this.spend((typed, used) => act('fights.fire', this.volleyOf(typed, rows), ({ gunIds }) => used(gunIds)));
  }

  /**
   * Has main work out the same `fire` in the next pause, if so many guns make it worth while. Gives what calls that off.
   * A refusal can wait for the real one.
   */
  foresee(guns: number, rows?: Entry[]): (() => void) | undefined {
    if (guns < WORTH_FORESEEING) return undefined;
    const volley = this.volleyOf(this.typed.all, rows);
    const timer = setTimeout(() => void call('fights.foresee', volley), Math.max(PAUSE_MS, guns * PAUSE_MS_A_GUN));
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

  private volleyOf({ rolled, decisions }: Typed, rows: Entry[] | undefined): InputOf<'fights.fire'> {
    const parts = rows?.some(({ part }) => part);
    const who = rows && (parts ? { gunId: gunsInHand(rows) } : { combatantIds: combatantIdsOf(rows) });
    return { id: this.id, ...who, rolled, calls: decisions };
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
