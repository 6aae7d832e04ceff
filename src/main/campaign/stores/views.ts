import type { Caliber, ShotSize, StoresView } from '../../../shared/contract/stores';
import { signed } from '../../../shared/format';
import { groupBy, sumOf } from '../../../shared/lists';
import type { Gun } from '../../../shared/model/gun';
import { USUAL_LOAD } from '../../../shared/model/load';
import { WARES } from '../../../shared/model/stores';
import type { Powder } from '../../../shared/terms';
import { pounds } from '../../../shared/units';
import { figure } from '../../rules/figures';
import { inBookOrder } from '../../rules/patterns/catalog';
import { standardSpec, type GunSpec } from '../../rules/gun-spec';
import { powderPrice } from '../../rules/prices';
import { each } from '../../rules/rulebook/entry';
import type { Rules } from '../../rules/rulebook/rules';
import { atLocalPrices, lotPrice, priceRule } from '../../rules/stores/market';
import { daysToDry, mixable } from '../../rules/stores/powder';
import { ballFor, ballSize } from '../../rules/supplies';
import { weakest } from '../../rules/sources';
import { specOf, type Campaign } from '../campaign';
import { partyGuns } from './party';

function effectOf(rules: Rules, grade: Powder): StoresView['powder'][Powder]['effect'] {
  if (grade === 'standard') return { text: 'Standard damage', from: null };
  const { perDie, burst } = rules.powder[grade];
  const text = `${signed(perDie.value)} per damage die, ${signed(burst.value)} to burst`;
  return { text, from: weakest([perDie, burst]) };
}

export function storesView(campaign: Campaign): StoresView {
  const { stores, rules } = campaign;
  const local = atLocalPrices(campaign);
  const { most, scarce } = mixable(rules, stores);
  const { spoilage, stage, charcoal } = rules.magazine;
  return {
    tracking: rules.tracking,
    goods: each(stores.goods, (held, good) => ({
      amount: pounds(held),
      each: lotPrice(local, { type: 'good', good }, 1),
    })),
    powder: each(stores.powder, ({ dry, damp }, grade) => ({
      dry: pounds(dry),
      damp: pounds(damp),
      effect: effectOf(rules, grade),
    })),
    poundOfPowder: powderPrice(local, 1),
    shares: each(rules.ingredient, ({ share }) => share),
    mixable: { mostLb: pounds(most), scarce },
    daysToDry: daysToDry(stores, rules),
    prices: WARES.map((ware) => ({ ware, book: priceRule(rules, ware), local: stores.localPrices[ware] })),
    rules: { damp: rules.misfire.damp, spoilage, stage, charcoal },
  };
}

function sizeOf(spec: GunSpec, held: boolean): ShotSize[] {
  const ballLb = figure(spec, 'shotLb');
  const kind = ballFor(spec, USUAL_LOAD) ?? 'lead';
  return ballLb > 0 ? [{ boreIn: ballSize(spec), ballLb, kind, pattern: spec.pattern.name, held }] : [];
}

/** Every bore that the stores have shot or a mold for, or that one of the party's guns takes a ball of. */
export function shotView(campaign: Campaign): { calibers: Caliber[]; sizes: ShotSize[] } {
  const { stores, patterns, rules } = campaign;
  const likeness = ({ patternId, variation, overrides }: Gun): string =>
    `${patternId}/${variation?.bore ?? 0}/${overrides.caliberIn}/${overrides.shotLb}`;
  const kinds = [...groupBy(partyGuns(campaign), likeness).values()]
    .flatMap(([first, ...rest]) => {
      const spec = specOf(campaign, first);
      return sizeOf(spec, true).map((size) => ({ size, spec, guns: rest.length + 1 }));
    })
    .sort((a, b) => a.size.boreIn - b.size.boreIn);
  const piles = stores.balls.filter(({ count }) => count > 0);
  const wanted = kinds.filter(({ spec }) => ballFor(spec, USUAL_LOAD)).map(({ size }) => size.boreIn);
  const bores = new Set([...piles.map((pile) => pile.boreIn), ...stores.molds, ...wanted]);

  const calibers = [...bores]
    .sort((a, b) => a - b)
    .map((boreIn): Caliber => {
      const fitting = kinds.filter(({ size }) => size.boreIn === boreIn);
      const fits = [...groupBy(fitting, ({ spec }) => spec.pattern)].map(([pattern, members]) => {
        const guns = sumOf(members, (member) => member.guns);
        const { id, name } = members[0].spec.gun;
        return { name: guns === 1 ? name : pattern.name, guns, gunId: id };
      });
      const larger = fits.length === 0 ? kinds.find(({ size }) => size.boreIn > boreIn) : undefined;
      return {
        boreIn,
        piles: piles.filter((pile) => pile.boreIn === boreIn).toSorted((a, b) => a.kind.localeCompare(b.kind)),
        mold: stores.molds.includes(boreIn),
        fits,
        undersizeFor: larger?.size.pattern ?? null,
      };
    });

  const standard = inBookOrder(patterns.all())
    .filter((pattern) => !pattern.retired)
    .flatMap((pattern) => sizeOf(standardSpec(pattern, rules), false));
  const sizes = new Map<string, ShotSize>();
  for (const size of [...kinds.map((kind) => kind.size), ...standard]) {
    const key = `${size.pattern}/${size.boreIn}/${size.ballLb}`;
    if (!sizes.has(key)) sizes.set(key, size);
  }
  return { calibers, sizes: [...sizes.values()] };
}
