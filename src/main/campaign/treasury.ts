import { coin } from '../../shared/format';
import type { LogEntry } from '../../shared/model/log';
import { Refusal } from '../../shared/result';
import type { Draft } from './draft';

type Entry = Omit<LogEntry, 'id' | 'day' | 'cp'> & { day?: number };

/** The only way that money moves, so the ledger always sums to the treasury. Untracked, it writes the entry alone. */
export function transact(draft: Draft, cp: number, entry: Entry): void {
  const counted = draft.rules.tracking.gold.value && cp !== 0;
  if (counted) draft.stores.treasuryCp += cp;
  draft.log({ ...entry, ...(counted && { cp }) });
}

/** Warns of too little gold, unless the DM has overruled the warning. */
export function pay(draft: Draft, cp: number, entry: Entry, overrule = false): void {
  const { treasuryCp } = draft.stores;
  if (draft.rules.tracking.gold.value && cp > 0 && cp > treasuryCp && !overrule) {
    throw new Refusal('needs-overrule', `This costs ${coin(cp)}, and the treasury holds ${coin(treasuryCp)}.`);
  }
  transact(draft, -cp, entry);
}
