import { count } from '../../../shared/format';
import type { Smith } from '../../../shared/model/smith';
import { copper } from '../../../shared/units';
import type { Campaign } from '../campaign';

/** What a hired smith gets up to with so many days and no gun on the bench. */
export function leisureOf({ rules, stores }: Campaign, { name, scheme }: Smith, days: number): string[] {
  if (days <= 0) return [];
  const rich = rules.tracking.gold.value && stores.treasuryCp >= copper(rules.smith.rich.value);
  return [
    `${name} did an armorer’s work for ${count(days, 'day')}, and resented it.`,
    ...(rich && scheme.trim() ? [`${name} presses a pet scheme: ${scheme.trim()}`] : []),
  ];
}
