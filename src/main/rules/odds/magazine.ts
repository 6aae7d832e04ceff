import type { Stores } from '../../../shared/model/stores';
import { needsOf, type Need } from '../supplies';
import type { ForecastGun, LikeGuns } from './gunfire';

/** A keg, a pile or a pouch, as a trial draws on it. */
interface Stock {
  full: number;
  left: number;
}

interface Ration {
  carried: Stock;
  /** Null where it has only what it carries. */
  needs: (Pick<Need, 'amount' | 'lack'> & { stocks: Stock[] })[] | null;
}

/** The stores and what each gun carries, in a form that is quick to draw on and to fill again. */
export class Magazine {
  private readonly stocks = new Map<unknown, Stock>();
  private readonly rations = new Map<ForecastGun, Ration>();

  constructor(stores: Stores | undefined, kinds: readonly LikeGuns[]) {
    for (const gun of kinds.flatMap(({ guns }) => guns)) {
      if (!stores || !gun.supplied) continue;
      const needs = needsOf(stores, gun.spec, gun.load)?.map(({ from, ...need }) => ({
        ...need,
        stocks: from.map(({ key, held }) => this.stock(key, held)),
      }));
      this.rations.set(gun, { carried: this.stock(gun, gun.spec.gun.carried ?? 0), needs: needs ?? null });
    }
  }

  fill(): void {
    for (const stock of this.stocks.values()) stock.left = stock.full;
  }

  lacking(gun: ForecastGun): string | null {
    const ration = this.rations.get(gun);
    if (!ration || ration.carried.left > 0) return null;
    if (!ration.needs) return 'no shots left';
    const wanting = ration.needs.find(({ amount, stocks }) => stocks.reduce((sum, { left }) => sum + left, 0) < amount);
    return wanting?.lack ?? null;
  }

  draw(gun: ForecastGun): void {
    const ration = this.rations.get(gun);
    if (!ration) return;
    if (ration.carried.left > 0) {
      ration.carried.left -= 1;
      return;
    }
    for (const { amount, stocks } of ration.needs ?? []) {
      let owed = amount;
      for (const stock of stocks) {
        const taken = Math.min(owed, stock.left);
        stock.left -= taken;
        owed -= taken;
      }
    }
  }

  private stock(key: unknown, full: number): Stock {
    const stock = this.stocks.get(key) ?? { full, left: full };
    this.stocks.set(key, stock);
    return stock;
  }
}
