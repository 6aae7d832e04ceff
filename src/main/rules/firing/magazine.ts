import { sumOf } from '../../../shared/lists';
import type { Load } from '../../../shared/model/load';
import type { Stores } from '../../../shared/model/stores';
import type { GunSpec } from '../gun-spec';
import { drawShot, shotsLeft } from '../supplies';

type Slot = [holder: Record<string, unknown>, key: string];

function slotsOf({ powder, balls, goods }: Stores): Slot[] {
  return [
    ...Object.values(powder).flatMap((keg) => ['dry', 'damp'].map((key): Slot => [keg, key])),
    ...balls.map((pile): Slot => [pile, 'count']),
    ...Object.keys(goods).map((key): Slot => [goods, key]),
  ];
}

/** How many shots the guns can fire between them, a volley at a time. Null where no shots are counted. */
export function shotsInMagazine(held: Stores, guns: readonly { spec: GunSpec; load: Load }[]): number | null {
  const counted = guns.filter(({ spec, load }) => shotsLeft(held, spec, load) !== null);
  if (counted.length === 0) return null;
  let firing = counted.map(({ spec, load }) => ({ spec: { ...spec, gun: { ...spec.gun, carried: 0 } }, load }));
  const stores = structuredClone(held);
  const slots = slotsOf(stores);
  const amounts = (): number[] => slots.map(([holder, key]) => holder[key] as number);
  let shots = sumOf(counted, ({ spec }) => spec.gun.carried ?? 0);
  while (firing.length > 0) {
    const before = amounts();
    firing = firing.filter(({ spec, load }) => {
      if (shotsLeft(stores, spec, load) === 0) return false;
      drawShot(stores, spec, load);
      return true;
    });
    if (firing.length === 0) break;
    // The same volley repeats until something runs short, so those volleys are counted at a stroke.
    const uses = amounts().map((left, index) => ({ left, used: (before[index] ?? 0) - left }));
    const repeats = Math.min(...uses.map(({ left, used }) => (used ? Math.floor(left / used) : Infinity)));
    slots.forEach(
      ([holder, key], index) => (holder[key] = (holder[key] as number) - repeats * (uses[index]?.used ?? 0)),
    );
    shots += firing.length * (repeats + 1);
  }
  return shots;
}
