import type { Item, Stores, Ware } from '../../../shared/model/stores';
import type { Rule } from '../../../shared/rule';
import { CP_PER } from '../../../shared/units';
import { powderPrice, priced, shotPrice, type Price } from '../prices';
import { each } from '../rulebook/entry';
import type { Rules } from '../rulebook/rules';
import { plain } from '../totals';

export function priceRule(rules: Rules, ware: Ware): Rule<number> {
  if (ware === 'willow' || ware === 'mold') return rules.sundry[ware];
  if (ware === 'stone' || ware === 'iron' || ware === 'lead') return rules.shotPrice[ware];
  return rules.ingredient[ware].price;
}

/** The rules with the DM's local prices in place of the book's, for whatever is really bought or burnt. */
export function atLocalPrices({ rules, stores }: { rules: Rules; stores: Stores }): Rules {
  const local = (ware: Ware): Rule<number> => {
    const [rule, value] = [priceRule(rules, ware), stores.localPrices[ware]];
    return value === undefined ? rule : { ...rule, value, kind: 'house', source: 'Local price' };
  };
  return {
    ...rules,
    ingredient: each(rules.ingredient, (entry, name) => ({ ...entry, price: local(name) })),
    shotPrice: each(rules.shotPrice, (_, name) => local(name)),
    sundry: { ...rules.sundry, willow: local('willow'), mold: local('mold') },
  };
}

/** Powder of any grade costs what its ingredients do. Balls go by weight, so they need the weight of one. */
export function lotPrice(rules: Rules, item: Item, amount: number, ballLb = 0): Price {
  const simple = (rule: Rule<number>, gp = rule.value): Price => priced([plain(rule.label, gp * amount, rule)]);
  if (item.type === 'powder') return powderPrice(rules, amount);
  if (item.type === 'balls') return shotPrice(rules, item.kind, amount * ballLb);
  if (item.type === 'mold') return simple(rules.sundry.mold);
  const { good } = item;
  if (good === 'willow') return simple(rules.sundry.willow, (rules.sundry.willow.value * CP_PER.sp) / CP_PER.gp);
  if (good === 'lead' || good === 'pellets' || good === 'scrap') return shotPrice(rules, good, amount);
  return simple(priceRule(rules, good));
}
