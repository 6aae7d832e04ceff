import type { InputOf, ValueOf } from '../../shared/contract';
import { call, query, type Query } from '../ui/client.svelte';

type SumName = 'planner.forecast' | 'planner.whatIfs' | 'planner.suggest' | 'planner.gun' | 'planner.balance';

export interface Sum<Value> extends Query<Value> {
  /** The value is not yet the answer to the latest input. */
  readonly busy: boolean;
  stop(): void;
  again(): void;
}

/** A `query` for a long sum. A newer input abandons the older one, and so does leaving the screen. */
export function sum<Name extends SumName>(name: Name, input: () => InputOf<Name> | null): Sum<ValueOf<Name>> {
  const asker = crypto.randomUUID();
  const stop = (): void => void call('planner.cancel', { asker });
  let busy = $state(false);
  let tries = $state(0);

  const answer = query(name, () => {
    void tries;
    const asked = input();
    busy = asked !== null;
    if (!asked) stop();
    return asked && { ...asked, asker };
  });
  $effect(() => {
    if (answer.error ?? answer.value) busy = false;
  });
  $effect(() => stop);

  return {
    get value() {
      return answer.value;
    },
    get error() {
      return answer.error;
    },
    get busy() {
      return busy;
    },
    errorFor: answer.errorFor,
    stop,
    again: () => (tries += 1),
  };
}
