import type { ServiceState } from '../../shared/terms';
import { weaponKind } from '../../shared/weapon-kinds';
import { usesBurstTable } from './bursting';
import { figure } from './figures';
import type { GunSpec } from './gun-spec';

/** Whether its chance of bursting climbs for want of a service. No other gun ever falls due. */
export function needsServicing(spec: GunSpec): boolean {
  const { gun, pattern } = spec;
  const fires = weaponKind(pattern).firearm && !gun.wrecked && figure(spec, 'powderLb') > 0;
  return fires && usesBurstTable(spec) && gun.overrides.burst === undefined;
}

export function serviceState(spec: GunSpec): ServiceState {
  const { gun, rules } = spec;
  if (gun.status === 'sold' || gun.status === 'lost' || !needsServicing(spec)) return 'fine';
  if (gun.shotsSinceService >= rules.burst.safeShots.value) return 'overdue';
  return gun.shotsSinceService >= rules.burst.due.value ? 'due' : 'fine';
}

/** Why a gun can never fire as it stands, or null. */
export function unfit({ gun, pattern }: GunSpec): string | null {
  if (gun.wrecked) return gun.status === 'troop' && weaponKind(pattern).usedOnce ? 'Used up' : 'Wrecked';
  if (gun.status === 'held' || gun.status === 'troop') return null;
  return { ordered: 'Not built yet', sold: 'Sold', lost: weaponKind(pattern).usedOnce ? 'Used up' : 'Lost' }[
    gun.status
  ];
}
