// A call may wait long for its turn, and what the DM meant by it may be gone by then.
import { isDeepStrictEqual } from 'node:util';
import { Refusal } from '../../shared/result';
import { isCancellation } from '../long-work';
import type { Library } from '../campaign/library';

export interface Asked {
  name: string;
  input: unknown;
  /** A screen means the campaign that it shows. Any other caller means whichever is open by then. */
  forScreen: boolean;
}

const waitingIn = new WeakMap<Library, Set<Asked>>();

/** A key pressed again, or an Undo that would now take back something else. */
const countsOn = (later: Asked, earlier: Asked): boolean =>
  later.name.startsWith('history.') || isDeepStrictEqual(later, earlier);

/** Runs a call in its turn, unless a call that it counted on was cancelled, or its campaign has been closed. */
export function takeTurn<Value>(library: Library, asked: Asked, work: () => Value | Promise<Value>): Promise<Value> {
  const waiting = waitingIn.get(library) ?? new Set<Asked>();
  waitingIn.set(library, waiting.add(asked));
  const shown = library.current?.id;
  return library.inTurn(async ({ current }) => {
    if (!waiting.delete(asked)) throw new Refusal('cancelled', 'It was cancelled.');
    if (asked.forScreen && current?.id !== shown) {
      throw new Refusal('not-allowed', 'That was not done, since the campaign that it was meant for has been closed.');
    }
    try {
      return await work();
    } catch (error) {
      if (isCancellation(error)) for (const later of waiting) if (countsOn(later, asked)) waiting.delete(later);
      throw error;
    }
  });
}
