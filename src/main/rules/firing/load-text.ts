import { capital } from '../../../shared/format';
import { CHARGE, FIT, POWDER, SHOT } from '../../../shared/labels';
import type { Load } from '../../../shared/model/load';

/** Whatever is out of the ordinary in a load. Empty for the usual one. */
export function loadText(load: Load): string {
  const parts = [
    load.charge !== 'standard' && CHARGE[load.charge],
    load.powder !== 'standard' && POWDER[load.powder],
    load.damp && 'damp powder',
    load.shot && SHOT[load.shot],
    load.rusty && (load.shot ?? 'scrap') === 'scrap' && 'rusty',
    load.shot === 'heated' && !load.clayWad && 'no clay wad',
    load.fit !== 'true' && FIT[load.fit],
    load.train && 'fired by powder train',
  ];
  return capital(parts.filter(Boolean).join(', ').toLowerCase().replace('greek', 'Greek'));
}
