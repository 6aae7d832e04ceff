import { COINS, type Coin, type treasuryCalls } from '../../shared/contract/treasury';
import { coin, list, number } from '../../shared/format';
import { sumOf } from '../../shared/lists';
import { Refusal } from '../../shared/result';
import { CP_PER } from '../../shared/units';
import { done } from '../campaign/draft';
import { command, query, type Handlers } from './handler';
import { TAG } from '../campaign/log';
import { pay, transact } from '../campaign/treasury';
import { forDm } from '../campaign/players/words';

type Coins = Partial<Record<Coin, number>>;

const PAGE = 12;

function worth(coins: Coins): number {
  return sumOf(COINS, (name) => (coins[name] ?? 0) * CP_PER[name]);
}

export const treasuryHandlers: Handlers<typeof treasuryCalls> = {
  'treasury.ledger': query(async (campaign, { page: asked }, log) => {
    const { treasuryCp } = campaign.stores;
    // Balances are worked back from today's, so every newer line is read too.
    const entries = await log({ tags: [TAG.ledger], last: (asked + 1) * PAGE + 1 });
    const page = Math.min(asked, Math.max(0, Math.ceil(entries.length / PAGE) - 1));
    let balanceCp = treasuryCp;
    const lines = entries.toReversed().map((entry) => {
      const { id, day, cp = 0, text, secret } = { ...entry, ...forDm(campaign, entry) };
      const line = { id, day, text: text || secret, note: text && secret, cp, balanceCp };
      balanceCp -= cp;
      return line;
    });
    const end = (page + 1) * PAGE;
    return { treasuryCp, lines: lines.slice(end - PAGE, end), page, older: lines.length > end };
  }),

  'treasury.count': query((_, { coins }) => ({ cp: worth(coins) })),

  'treasury.enter': command((draft, { kind, coins, note, overrule }) => {
    if (!draft.rules.tracking.gold.value) throw new Refusal('not-allowed', 'This campaign does not track gold.');
    const cp = worth(coins);
    const blank = kind === 'correct' ? COINS.every((name) => coins[name] === undefined) : cp === 0;
    if (blank) throw new Refusal('bad-input', 'Enter an amount.', 'coins.gp');
    // The DM's reasons may be no business of the players'.
    const secret = note.trim() || undefined;
    const given = list(COINS.flatMap((name) => (coins[name] ? `${number(coins[name])} ${name}` : [])));
    if (kind === 'deposit') {
      transact(draft, cp, { text: `Deposited ${given}.`, secret });
      return done(`Deposit ${coin(cp)}`);
    }
    if (kind === 'withdraw') {
      pay(draft, cp, { text: `Withdrew ${given}.`, secret }, overrule);
      return done(`Withdraw ${coin(cp)}`);
    }
    const was = draft.stores.treasuryCp;
    transact(draft, cp - was, { text: `The treasury was corrected from ${coin(was)} to ${coin(cp)}.`, secret });
    return done('Correct the treasury');
  }),
};
