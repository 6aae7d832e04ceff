import { coin } from '../../shared/format';
import type { LogEntry } from '../../shared/model/log';
import { Refusal } from '../../shared/result';
import type { Rules } from '../rules/rulebook/rules';
import type { Draft } from './draft';

type Payment = Omit<LogEntry, 'id' | 'day' | 'cp'> & { day?: number };

/** The only way that money moves, so the ledger always sums to the treasury. Untracked, it writes the entry alone. */
export function transact(draft: Draft, cp: number, entry: Payment): void {
  const counted = draft.rules.tracking.gold.value && cp !== 0;
  if (counted) draft.stores.treasuryCp += cp;
  draft.log({ ...entry, ...(counted && { cp }) });
}

/** Warns if the treasury that there was cannot meet the cost. */
export function requireGold(rules: Rules, treasuryCp: number, cp: number): void {
  if (rules.tracking.gold.value && cp > 0 && cp > treasuryCp) {
    throw new Refusal('needs-overrule', `This costs ${coin(cp)}, and the treasury holds ${coin(treasuryCp)}.`);
  }
}

/** Warns of too little gold, unless the DM has overruled the warning. */
export function pay(draft: Draft, cp: number, entry: Payment, overrule = false): void {
  if (!overrule) requireGold(draft.rules, draft.stores.treasuryCp, cp);
  transact(draft, -cp, entry);
}
