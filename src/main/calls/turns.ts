// A call may wait long for its turn, and what the DM meant by it may be gone by then.
import { setTimeout as delay } from 'node:timers/promises';
import { isDeepStrictEqual } from 'node:util';
import { Refusal } from '../../shared/result';
import { isCancellation } from '../long-work';
import type { LibraryInTurn, LibraryOutOfTurn } from '../campaign/library';

export interface Asked {
  name: string;
  input: unknown;
  /** A screen means the campaign that it shows. Any other caller means whichever is open by then. */
  forScreen: boolean;
}

interface Queue {
  waiting: Set<Asked>;
  /** When the call that has its turn began, by the clock. */
  began?: number;
}

/** A screen waits no longer for a change to end. */
const PATIENCE_MS = 250;

const queues = new WeakMap<LibraryOutOfTurn, Queue>();

/** A key pressed again, or an Undo that would now take back something else. */
const countsOn = (later: Asked, earlier: Asked): boolean =>
  later.name.startsWith('history.') || isDeepStrictEqual(later, earlier);

/** Runs a call in its turn, unless a call that it counted on was cancelled, or its campaign has been closed. */
export function takeTurn<Value>(
  library: LibraryOutOfTurn,
  asked: Asked,
  work: (library: LibraryInTurn) => Value | Promise<Value>,
): Promise<Value> {
  const queue = queues.get(library) ?? { waiting: new Set<Asked>() };
  const { waiting } = queue;
  queues.set(library, queue);
  waiting.add(asked);
  const shown = library.current?.id;
  return library.inTurn(async (inTurn) => {
    if (!waiting.delete(asked)) throw new Refusal('cancelled', 'It was cancelled.');
    if (asked.forScreen && inTurn.current?.id !== shown) {
      throw new Refusal('not-allowed', 'That was not done, since the campaign that it was meant for has been closed.');
    }
    queue.began = Date.now();
    try {
      return await work(inTurn);
    } catch (error) {
      if (isCancellation(error)) for (const later of waiting) if (countsOn(later, asked)) waiting.delete(later);
      throw error;
    } finally {
      queue.began = undefined;
    }
  });
}

/** Waits for the changes asked for so far, unless one is long. A screen then shows things as they stand, and hears of it later. */
export async function afterShortChanges(library: LibraryOutOfTurn): Promise<void> {
  const began = queues.get(library)?.began;
  const left = began === undefined ? undefined : Math.min(PATIENCE_MS, began + PATIENCE_MS - Date.now());
  await Promise.race([library.idle(), ...(left === undefined ? [] : [delay(Math.max(0, left))])]);
}
