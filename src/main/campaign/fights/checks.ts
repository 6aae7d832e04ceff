import type { Told } from '../../../shared/contract/shots';
import { capital, list, weight } from '../../../shared/format';
import { groupBy } from '../../../shared/lists';
import type { Fight } from '../../../shared/model/fight';
import type { Stores } from '../../../shared/model/stores';
import type { Target } from '../../../shared/model/target';
import { Refusal } from '../../../shared/result';
import { POWDERS } from '../../../shared/terms';
import { FEET_PER_BLAST_INCH, millipounds, pounds as inPounds } from '../../../shared/units';
import { figure } from '../../rules/figures';
import { outOfRange } from '../../rules/firing/aiming';
import { accidentOf } from '../../rules/firing/blast';
import { spokenTarget } from '../../rules/firing/narration';
import { firingOrder } from '../../rules/firing/timing';
import { powderPrice } from '../../rules/prices';
import { atLocalPrices } from '../../rules/stores/market';
import { setByDm, term, total } from '../../rules/totals';
import { unfit } from '../batteries/posts';
import type { Draft } from '../draft';
import { whyInert, worked } from './discharge';
import { muster, type Emplacement } from './muster';
import { canHarm } from './rounds';
import { tell } from './telling';

// The rolls of a fight that are not shots.

const MOST_NAMED = 12;

/** A d6 a side, the higher first. Ties go by the firing order, and missiles come before melee. */
export function rollInitiative(draft: Draft, fight: Fight): void {
  const guns = muster(draft, fight).filter(({ piece }) => !unfit(piece));
  const modern = ({ piece }: Emplacement): boolean => piece.pattern.era === 'boot-hill';
  const quick = (gun: Emplacement): boolean =>
    modern(gun) &&
    fight.positions.some(({ batteryId, unarmored }) => unarmored && batteryId === gun.station.batteryId) &&
    !guns.some((other) => other.foe !== gun.foe && modern(other));
  const { ours, foe, ...working } = worked(draft, () => ({
    ours: draft.dice.roll(fight.id, 'our side', 6),
    foe: draft.dice.roll(fight.id, 'the foe', 6),
    title: 'Initiative',
    totals: guns.some(quick)
      ? [{ label: 'Added for those guns', ...total([term(draft.rules.initiative.unarmored)]) }]
      : [],
  }));
  const score = (gun: Emplacement): number =>
    (gun.foe ? foe : ours) + (quick(gun) ? draft.rules.initiative.unarmored.value : 0);
  const inOrder = guns.toSorted((a, b) => firingOrder(a.piece, b.piece));
  const scores = [...new Set([ours, foe, ...guns.map(score)])].sort((a, b) => b - a);
  const turns = scores.map((count) => {
    const acting = inOrder.filter((gun) => score(gun) === count);
    // Guns that nothing sets apart fire together.
    const ranks = groupBy(acting, (gun) => `${modern(gun)}/${figure(gun.piece, 'speed')}`);
    const fire = [...ranks.values()].map((rank) =>
      rank.length > MOST_NAMED ? `${rank.length} guns` : list(rank.map(({ piece }) => piece.gun.name)),
    );
    const sides = [...(ours === count ? ['our'] : []), ...(foe === count ? ['the foe’s'] : [])];
    const rest = sides.length ? [`${list(sides)} other missiles, then melee`] : [];
    return `On ${count}: ${[...fire, ...rest].join(', then ')}.`;
  });
  tell(draft, fight, {
    text: '',
    secret: `Initiative: ours ${ours}, the foe ${foe}. ${turns.join(' ')}`,
    workings: [working],
  });
}

function whyNoSurrender(draft: Draft, fight: Fight, target: Target): string | null {
  if (!draft.rules.fussy.morale.value) return 'Morale is switched off in this campaign’s rules.';
  const threatens = muster(draft, fight).some((gun) => {
    const { station, piece, post } = gun;
    const mark = { ...target, range: station.yards ?? target.yards };
    const emplaced = station.chore?.kind !== 'emplacing' || station.chore.until <= fight.round;
    return !unfit(piece) && emplaced && !outOfRange(piece, mark, post.load) && canHarm({ ...gun, mark });
  });
  return threatens ? null : `No gun that can breach ${spokenTarget(target)} is emplaced within range.`;
}

export function callForSurrender(draft: Draft, fight: Fight, target: Target, overrule = false): void {
  const why = !overrule && whyNoSurrender(draft, fight, target);
  if (why) throw new Refusal('needs-overrule', why);
  const morale = total([term(draft.rules.morale.garrison)]);
  const { holds, ...working } = worked(draft, () => ({
    holds: draft.dice.under(target.id, 'morale', morale.value),
    title: `${target.name}: a call to surrender`,
    totals: [{ label: 'Chance of holding out', ...morale }],
  }));
  target.shaken = holds ? null : 'yielded';
  const name = spokenTarget(target);
  tell(draft, fight, {
    text: holds ? `Jeers answer the herald from ${name}.` : `After a long silence, a white flag rises over ${name}.`,
    secret: holds ? 'The garrison holds out.' : 'The garrison yields.',
    workings: [working],
  });
}

function destroyPowder({ powder }: Stores, mlb: number): void {
  let left = mlb;
  for (const state of ['dry', 'damp'] as const) {
    for (const grade of POWDERS) {
      const lost = Math.min(left, powder[grade][state]);
      powder[grade][state] -= lost;
      left -= lost;
    }
  }
}

/** A flaming arrow, a stray match or a meddler among the kegs. */
export function riskAccident(
  draft: Draft,
  fight: Fight | null,
  { pounds, chance: given, ours }: { pounds: number; chance?: number; ours: boolean },
): Told {
  const { rules } = draft;
  const counted = ours && rules.tracking.supplies.value;
  const held = inPounds(Object.values(draft.stores.powder).reduce((sum, { dry, damp }) => sum + dry + damp, 0));
  if (counted && pounds > held) throw new Refusal('bad-input', `The stores hold only ${weight(held)}.`, 'pounds');
  // Outside a fight the powder is in no one place.
  const placed = fight ? !fight.powderAllowed : rules.limits.powder.value === 'nowhere';
  const inert = placed && whyInert(draft, fight?.place ?? '');
  const usual = given === undefined || given === rules.accident.chance.value;
  const chance = total([usual ? term(rules.accident.chance) : setByDm(given)]);
  const { dice, inches } = accidentOf(rules, pounds);
  const { damage, ...working } = worked(draft, () => ({
    damage:
      !inert && draft.dice.under('powder', 'accident', chance.value)
        ? draft.dice.sum('powder', 'blast', `${dice.value}d6`)
        : 0,
    title: `${weight(pounds)} of powder at risk`,
    totals: [
      { label: 'Chance of an accident', ...chance },
      { label: 'Dice of damage', ...dice },
      { label: 'Reach in game inches', ...inches },
    ],
  }));
  if (!damage) {
    const secret = inert || 'The powder does not catch.';
    return tell(draft, fight, { text: 'A spark settles on the powder, glows, and dies.', secret, workings: [working] });
  }
  if (counted) destroyPowder(draft.stores, millipounds(pounds));
  const spent = fight?.spent[ours ? 'ours' : 'foe'];
  if (spent) {
    spent.powderMlb += millipounds(pounds);
    spent.cp += powderPrice(atLocalPrices(draft), pounds).cp;
  }
  return tell(draft, fight, {
    text: 'The powder goes up in a pillar of fire, and the blast knocks the breath from everyone in sight!',
    secret: capital(
      `${damage} damage within ${inches.value * FEET_PER_BLAST_INCH} ft. ${weight(pounds)} of powder is gone.`,
    ),
    grave: true,
    workings: [working],
  });
}
