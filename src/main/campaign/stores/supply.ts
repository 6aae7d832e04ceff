import type { Supply } from '../../../shared/contract/stores';
import { coin, number, weight } from '../../../shared/format';
import type { Gun } from '../../../shared/model/gun';
import { weaponKind } from '../../../shared/weapon-kinds';
import { horsesFor } from '../../rules/figures';
import { kitOf, weightTerm } from '../../rules/kit';
import { needsPowder } from '../../rules/loads';
import { lookOf } from '../../rules/look';
import { costOfShot } from '../../rules/prices';
import { statOf } from '../../rules/sources';
import { atLocalPrices } from '../../rules/stores/market';
import type { Want } from '../../rules/stores/stocking';
import { chargesLeft, lacking, loadsLeft, shotsLeft, takesCartridges } from '../../rules/supplies';
import { multiplier } from '../../rules/totals';
import type { Campaign } from '../campaign';
import { partyGuns, withLoads } from './party';

function shotsOf(campaign: Campaign, { spec, load }: Want, ours: boolean): Pick<Supply, 'shotsLeft' | 'limit'> {
  const { stores, rules } = campaign;
  const tracked = rules.tracking.supplies.value;
  const left = shotsLeft(ours ? stores : null, spec, load);
  if (left !== null && (!tracked || !ours || takesCartridges(spec))) return { shotsLeft: left, limit: '' };
  if (weaponKind(spec.pattern).engine && !(tracked && needsPowder(spec, load))) {
    return { shotsLeft: null, limit: 'draws nothing from the stores' };
  }
  if (!tracked) return { shotsLeft: null, limit: 'not tracked' };
  if (!ours) return { shotsLeft: null, limit: 'draws nothing from the stores' };
  if (left === null) return { shotsLeft: null, limit: 'needs no powder or shot' };
  if (left > 0 && weaponKind(spec.pattern).usedOnce) return { shotsLeft: 1, limit: 'it goes off once' };
  const spare = chargesLeft(stores, spec, load) - loadsLeft(stores, spec, load);
  const first = spare === 0 ? '' : `${spare < 0 ? 'powder' : 'shot'} runs out first`;
  return { shotsLeft: left, limit: lacking(stores, spec, load) ?? first };
}

function figuresOf(campaign: Campaign, { spec, load }: Want): Pick<Supply, 'stats' | 'kit' | 'helper'> {
  const { items, weightLb, helper, encumbrance } = kitOf(spec);
  const cost = costOfShot({ ...spec, rules: atLocalPrices(campaign) }, load);
  const [horses, { perHorse }] = [horsesFor(spec), spec.rules.hauling];
  const haul = [
    weightTerm(spec),
    multiplier(`A horse to ${weight(perHorse.value)}, rounded up`, 1 / perHorse.value, perHorse),
  ];
  const tracked = spec.rules.tracking.supplies.value;
  return {
    kit: items,
    helper,
    stats: {
      cost: cost.terms.length > 0 ? statOf('cost', 'Cost a shot', coin(cost.cp), cost.terms) : null,
      kit: tracked && items.length > 0 ? statOf('kit', 'Kit', weight(weightLb), items) : null,
      encumbrance: statOf('encumbrance', 'Encumbrance', `${number(encumbrance.value)} gp wt`, encumbrance.terms),
      horses: tracked && horses > 0 ? statOf('horses', 'Draft horses', number(horses), haul) : null,
    },
  };
}

export function suppliesOf(campaign: Campaign, guns: Gun[]): Supply[] {
  const ours = new Set(partyGuns(campaign, guns));
  return withLoads(campaign, guns).map((want) => {
    const { gun, pattern } = want.spec;
    return {
      gunId: gun.id,
      name: gun.name,
      pattern: pattern.name,
      tracked: campaign.rules.tracking.supplies.value,
      carried: gun.carried,
      carries: !weaponKind(pattern).firearm ? null : takesCartridges(want.spec) ? 'cartridges' : 'shots',
      look: lookOf(want.spec),
      ...shotsOf(campaign, want, ours.has(gun)),
      ...figuresOf(campaign, want),
    };
  });
}
