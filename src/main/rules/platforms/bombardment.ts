import { figure } from '../figures';
import type { GunSpec } from '../gun-spec';

/** The rounds of a day's light, from 1, at which a gun is due to fire. One that is still loading then fires later. */
export function roundsDue(spec: GunSpec, shots = spec.rules.siege.shots.value): number[] {
  const light = spec.rules.siege.light.value;
  const count = Math.min(shots, light, figure(spec, 'shotsPerDay') || Infinity);
  return Array.from({ length: count }, (_, shot) => 1 + Math.floor((shot * light) / count));
}
