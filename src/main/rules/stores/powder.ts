import { sumOf } from '../../../shared/lists';
import { INGREDIENTS, type Ingredient, type Stores } from '../../../shared/model/stores';
import { POWDERS } from '../../../shared/terms';
import type { Rules } from '../rulebook/rules';

// Weights here are thousandths of a pound.

function shareOf(rules: Rules, ingredient: Ingredient): number {
  const parts = sumOf(INGREDIENTS, (name) => rules.ingredient[name].share.value);
  return rules.ingredient[ingredient].share.value / parts;
}

/** It is the running sum that is rounded, so the ingredients weigh exactly what the powder does. */
export function ingredientsOf(rules: Rules, powder: number): Record<Ingredient, number> {
  const saltpeter = Math.round(powder * shareOf(rules, 'saltpeter'));
  const both = Math.round(powder * (1 - shareOf(rules, 'charcoal')));
  return { saltpeter, sulphur: both - saltpeter, charcoal: powder - both };
}

/** The most powder that the stores can mix, and the ingredient that runs out first. */
export function mixable(rules: Rules, { goods }: Stores): { most: number; scarce: Ingredient } {
  const reach = (name: Ingredient): number => goods[name] / shareOf(rules, name);
  const scarce = INGREDIENTS.reduce((a, b) => (reach(b) < reach(a) ? b : a));
  let most = Math.floor(reach(scarce) + 1e-6);
  while (INGREDIENTS.some((name) => ingredientsOf(rules, most)[name] > goods[name])) most -= 1;
  return { most, scarce };
}

/** Of every grade, and of both conditions unless one is named. */
export function powderHeld({ powder }: Stores, condition?: 'dry' | 'damp'): number {
  return sumOf(Object.values(powder), (keg) => (condition ? keg[condition] : keg.dry + keg.damp));
}

/** Changes the stores, and gives the weight lost. A stage takes its toll as it begins, however the days are split. */
export function travel(stores: Stores, days: number, { magazine }: Rules): number {
  const begun = (travelled: number): number => Math.ceil(travelled / magazine.stage.value);
  const stages = begun(stores.daysTravelled + days) - begun(stores.daysTravelled);
  stores.daysTravelled += days;
  let lost = 0;
  for (const keg of Object.values(stores.powder)) {
    for (const condition of ['dry', 'damp'] as const) {
      let left = keg[condition];
      for (let stage = 0; stage < stages && left > 0; stage++)
        left -= Math.ceil((left * magazine.spoilage.value) / 100);
      lost += keg[condition] - left;
      keg[condition] = left;
    }
  }
  return lost;
}

export function daysToDry(stores: Stores, rules: Rules): number {
  return Math.max(1, rules.magazine.drying.value - stores.daysDrying);
}

/** Changes the stores, and gives the weight dried: all of the damp powder, or none as yet. */
export function dry(stores: Stores, days: number, rules: Rules): number {
  const damp = powderHeld(stores, 'damp');
  if (damp > 0 && days < daysToDry(stores, rules)) {
    stores.daysDrying += days;
    return 0;
  }
  stores.daysDrying = 0;
  for (const keg of Object.values(stores.powder)) {
    keg.dry += keg.damp;
    keg.damp = 0;
  }
  return damp;
}

/** Changes the stores: dry powder goes before damp. */
export function destroyPowder({ powder }: Stores, mlb: number): void {
  let left = mlb;
  for (const state of ['dry', 'damp'] as const) {
    for (const grade of POWDERS) {
      const lost = Math.min(left, powder[grade][state]);
      powder[grade][state] -= lost;
      left -= lost;
    }
  }
}
