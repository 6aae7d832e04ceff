import type { InputOf, ValueOf } from '../../shared/contract';
import { call, query, type Query } from '../ui/client.svelte';

type SumName = 'planner.forecast' | 'planner.whatIfs' | 'planner.suggest' | 'planner.gun' | 'planner.balance';

export interface Sum<Value> extends Query<Value> {
  again(): void;
}

/** A `query` for a long sum. A newer input abandons the older one, and so does leaving the screen. */
export function sum<Name extends SumName>(name: Name, input: () => InputOf<Name> | null): Sum<ValueOf<Name>> {
  const asker = crypto.randomUUID();
  const stop = (): void => void call('planner.cancel', { asker });
  let tries = $state(0);

  const answer = query(name, () => {
    void tries;
    const asked = input();
    if (!asked) stop();
    return asked && { ...asked, asker };
  });
  $effect(() => stop);
  return Object.assign(answer, { again: () => (tries += 1) });
}
