import { WHAT_IF, WHAT_IFS, type Alternative, type WhatIf } from '../../../shared/contract/planner';
import { capital, list } from '../../../shared/format';
import { weaponKind } from '../../../shared/weapon-kinds';
import { figure, fullCrew } from '../figures';
import { needsPowder } from '../loads';
import type { SiegeQuestion } from './forecast';
import type { ForecastGun } from './gunfire';
import { kindsOf, outlookOf } from './outlook';
import type { Checkpoint } from './chain';

const charged = (gun: ForecastGun, charge: 'heavy' | 'double'): ForecastGun =>
  gun.load.charge === charge || figure(gun.spec, 'powderLb') === 0 ? gun : { ...gun, load: { ...gun.load, charge } };

const isEngine = ({ spec }: ForecastGun): boolean => weaponKind(spec.pattern).engine;

/** Each gives back the very gun that it was given if there is nothing to change. */
const CHANGES: Record<WhatIf, (gun: ForecastGun) => ForecastGun> = {
  men(gun) {
    const men = fullCrew(gun.spec);
    const enough = weaponKind(gun.spec.pattern).lobs ? figure(gun.spec, 'minCrew') : men;
    return gun.men >= enough ? gun : { ...gun, ...gun.reinforced, men };
  },
  drilled: (gun) =>
    gun.hands.experienced || isEngine(gun) ? gun : { ...gun, hands: { ...gun.hands, experienced: true } },
  serviced(gun) {
    const { spec } = gun;
    if (spec.gun.shotsSinceService === 0 || isEngine(gun)) return gun;
    return { ...gun, spec: { ...spec, gun: { ...spec.gun, shotsSinceService: 0, shotsSinceCleaning: 0 } } };
  },
  heavy: (gun) => charged(gun, 'heavy'),
  double: (gun) => charged(gun, 'double'),
  stocked: (gun) => (gun.supplied ? { ...gun, supplied: false } : gun),
};

export function whatIfs(
  { guns, together, ...terms }: SiegeQuestion & { together: WhatIf[] },
  checkpoint: Checkpoint,
): Alternative[] {
  const apt = (change: WhatIf): boolean =>
    change === 'stocked'
      ? guns.some(({ supplied, spec, load }) => supplied && needsPowder(spec, load))
      : change === 'men' || guns.length === 0 || !guns.every(isEngine);
  const offered = WHAT_IFS.filter(apt);
  const short = offered.includes('stocked') && !!outlookOf(kindsOf(guns, terms.ground), terms, checkpoint).played?.want;
  // A gun takes one charge, so the greater stands for both.
  const joint = offered.filter((one) => together.includes(one) && !(one === 'heavy' && together.includes('double')));
  return [...offered.map((one) => [one]), ...(joint.length > 1 ? [joint] : [])].map((changes) => {
    const real = changes.filter((change) => change !== 'stocked' || short);
    const changed = guns.map((gun) => real.reduce((so, change) => CHANGES[change](so), gun));
    const same = changed.every((gun, index) => gun === guns[index]);
    return {
      changes,
      label: capital(list(changes.map((change) => WHAT_IF[change].toLowerCase()))),
      outlook: same ? null : outlookOf(kindsOf(changed, terms.ground), terms, checkpoint).outlook,
    };
  });
}
