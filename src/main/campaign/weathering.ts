// Time wears every gun, but a day must not rewrite them all. So the campaign sums the wear that each way of keeping
// has brought, and a stored gun notes where that sum stood when it was last written. The rest of the app, and a
// campaign file, see only guns that are brought up to date.
import type { Gun } from '../../shared/model/gun';
import type { Keeping } from '../../shared/terms';
import { addWear, inService } from '../rules/wear';

/** In parts of a point of wear, since the campaign entered the store. */
export type Weathering = Partial<Record<Keeping, number>>;

export const WEATHERING = 'weathering';

export type StoredGun = Gun & { weatheredTo?: number };

const storedForms = new WeakMap<object, StoredGun>();

/** The gun as it is today. */
export function weathered(stored: StoredGun, weathering: Weathering): Gun {
  const owed = (weathering[stored.keeping] ?? 0) - (stored.weatheredTo ?? 0);
  if (owed === 0 && stored.weatheredTo === undefined) return stored;
  const { weatheredTo, ...gun } = stored;
  if (owed > 0 && inService(gun)) addWear(gun, owed);
  storedForms.set(gun, stored);
  return gun;
}

/** The row that a gun was worked out from. Any other row is stored as it is. */
export function asStored<Row extends object>(row: Row): Row | StoredGun {
  return storedForms.get(row) ?? row;
}

/** To store a gun whose wear is up to date. */
export function stamped(gun: Gun, weathering: Weathering): StoredGun {
  return weathering[gun.keeping] ? { ...gun, weatheredTo: weathering[gun.keeping] } : gun;
}
