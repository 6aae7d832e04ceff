import { groupBy } from '../../../shared/lists';
import type { Load } from '../../../shared/model/load';
import type { Item, Stores } from '../../../shared/model/stores';
import { millipounds, pounds } from '../../../shared/units';
import { weaponKind } from '../../../shared/weapon-kinds';
import { figure, powderOf } from '../figures';
import type { GunSpec } from '../gun-spec';
import { ballFor, ballSize, looseShot, looseWeight, takeBalls, takesCartridges } from '../supplies';
import type { Lot } from './counts';

/** A gun and the load that it is to be stocked for. */
export interface Want {
  spec: GunSpec;
  load: Load;
}

export interface WantedLot extends Lot {
  ballLb: number;
}

/** Guns that draw alike, so that ten thousand calivers are reckoned as one. */
function alike(wants: Want[]): (Want & { guns: number })[] {
  const groups = groupBy(
    wants.filter(({ spec }) => !takesCartridges(spec)),
    ({ spec: { gun }, load }) =>
      JSON.stringify([
        gun.patternId,
        gun.variation?.bore,
        gun.overrides,
        gun.carried,
        load.charge,
        load.powder,
        load.shot,
      ]),
  );
  return [...groups.values()].map((like) => ({
    ...like[0],
    load: { ...like[0].load, fit: 'true' },
    guns: like.length,
  }));
}

/** What must be added to `held` before every one of these guns can fire so many shots, all drawing on it together. */
export function wantedFor(wants: Want[], shots: number, held: Stores): WantedLot[] {
  // Not structuredClone, which refuses a command's draft.
  const left = JSON.parse(JSON.stringify(held)) as Stores;
  const lots = new Map<string, WantedLot>();
  const want = (item: Item, amount: number, ballLb = 0): void => {
    const key = JSON.stringify([item, ballLb]);
    const sum = millipounds(lots.get(key)?.amount ?? 0) + millipounds(amount);
    if (amount > 0) lots.set(key, { item, amount: pounds(sum), ballLb });
  };
  const take = <Key extends string>(from: Record<Key, number>, key: Key, needed: number): number => {
    const taken = Math.min(from[key], needed);
    from[key] -= taken;
    return needed - taken;
  };
  // A load that names its shot goes first, since the others can make do with any plain ball.
  for (const { spec, load, guns } of alike(wants).sort((a, b) => Number(!a.load.shot) - Number(!b.load.shot))) {
    const each = weaponKind(spec.pattern).usedOnce ? Math.min(1, shots) : shots;
    const firings = guns * Math.max(0, each - (spec.gun.carried ?? 0));
    const keg = left.powder[load.powder];
    const powder = take(keg, 'damp', take(keg, 'dry', firings * millipounds(powderOf(spec, load).value)));
    want({ type: 'powder', grade: load.powder, damp: false }, pounds(powder));

    const [kind, loose, ballLb] = [ballFor(spec, load), looseShot(spec, load), figure(spec, 'shotLb')];
    if (kind) {
      const short = takeBalls(left, spec, load, firings * figure(spec, 'barrels'));
      want({ type: 'balls', kind, boreIn: ballSize(spec) }, short, ballLb);
    } else if (loose && ballLb > 0) {
      want({ type: 'good', good: loose }, pounds(take(left.goods, loose, firings * looseWeight(spec))));
    }
  }
  const place = ({ item }: Lot): number => ('boreIn' in item ? item.boreIn : item.type === 'powder' ? -1 : 0);
  return [...lots.values()].sort((a, b) => place(a) - place(b));
}
