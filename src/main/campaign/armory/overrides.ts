import type { Overridable } from '../../../shared/contract/guns';
import { figureFields } from '../../../shared/figure-fields';
import { FIGURE, figureUnit } from '../../../shared/figure-labels';
import { overridesSchema, type Overrides } from '../../../shared/model/gun';
import type { FigureKey } from '../../../shared/model/pattern';
import { parseOrRefuse, Refusal } from '../../../shared/result';

import { nearest } from '../../../shared/units';
import { weaponKind } from '../../../shared/weapon-kinds';
import { burstChance, type Hands } from '../../rules/bursting';
import { boreOf, figure, lengthOf, rangeOf, weightOf } from '../../rules/figures';
import { misfireChance } from '../../rules/misfiring';
import type { GunSpec } from '../../rules/gun-spec';
import { requireFewDice } from '../../rules/patterns/sense';
import { priceOf } from '../../rules/prices';
import { specOf } from '../campaign';
import { done, type Done, type Draft } from '../draft';

type Key = keyof Overrides;

const LABELS: Record<Key, string> = { burst: 'Burst', misfire: 'Misfire', ...FIGURE };

/** As the gun stands, in the unit that an override is typed in. */
function valueOf(spec: GunSpec, key: FigureKey): number | string {
  if (key === 'weightLb') return weightOf(spec).value;
  if (key === 'lengthIn') return lengthOf(spec).value;
  if (key === 'caliberIn') return boreOf(spec).value;
  if (key === 'shortRange' || key === 'mediumRange' || key === 'longRange') return rangeOf(spec, key).value;
  if (key !== 'cost') return figure(spec, key);
  const rate = spec.pattern.currency === 'dollar' ? spec.rules.limits.dollar.value : 1;
  return nearest(priceOf(spec).value / (rate || 1), 100);
}

function keysFor({ pattern }: GunSpec): Key[] {
  const risks: Key[] = weaponKind(pattern).engine ? [] : ['burst', 'misfire'];
  return [...risks, ...Object.values(figureFields(pattern)).flat()];
}

export function overridableOf(spec: GunSpec, hands: Hands): Overridable[] {
  const plain = { ...spec, gun: { ...spec.gun, overrides: {} } };
  const applying = new Set(keysFor(spec));
  return (Object.keys(LABELS) as Key[]).flatMap((key) => {
    const value = spec.gun.overrides[key];
    if (value === undefined && !applying.has(key)) return [];
    const usual =
      key === 'burst' || key === 'misfire'
        ? { unit: '%', usual: (key === 'burst' ? burstChance(plain, hands) : misfireChance(plain)).value }
        : { unit: figureUnit(key, spec.pattern), usual: valueOf(plain, key) };
    return { key, label: LABELS[key], value, ...usual };
  });
}

function requireOrder(spec: GunSpec, changed: Key): void {
  const bands: FigureKey[] = figure(spec, 'shortRange') > 0 ? ['shortRange', 'mediumRange'] : [];
  const chains: FigureKey[][] = [
    ['minCrew', 'maxCrew'],
    ['leastRange', 'longRange'],
    [...bands, 'longRange'],
  ];
  for (const chain of chains.filter((keys) => keys.some((key) => key === changed))) {
    chain.reduce((lower, higher) => {
      if (valueOf(spec, lower) <= valueOf(spec, higher)) return higher;
      throw new Refusal('bad-input', `${LABELS[lower]} cannot be above ${LABELS[higher].toLowerCase()}.`, 'value');
    });
  }
}

export function override(draft: Draft, id: string, key: Key, value: number | string | null): Done<null> {
  const gun = draft.guns.edit(id);
  const what = `${LABELS[key].toLowerCase()} of ${gun.name}`;
  if (value === null) delete gun.overrides[key];
  else Object.assign(gun.overrides, parseOrRefuse(overridesSchema, { [key]: value }, 'value'));
  const spec = specOf(draft, gun);
  if (weaponKind(spec.pattern).engine && !keysFor(spec).includes(key)) {
    throw new Refusal('not-allowed', `An engine has no figure for ${LABELS[key].toLowerCase()}.`, 'key');
  }
  requireOrder(spec, key);
  if (value !== null) requireFewDice({ ...spec.pattern.figures, ...gun.overrides }, 'value');
  return done(`${value === null ? 'Reset' : 'Overrule'} ${what}`);
}
