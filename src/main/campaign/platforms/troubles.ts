import type { Parsed } from '../../../shared/contract';
import { count, fraction, weight } from '../../../shared/format';
import type { Ship } from '../../../shared/model/platform';
import type { ShipSide } from '../../../shared/platforms';
import { Refusal } from '../../../shared/result';
import type { Total } from '../../../shared/totals';
import { FEET_PER_BLAST_INCH, millipounds } from '../../../shared/units';
import { phrase } from '../../rules/firing/narration';
import { MISHAPS } from '../../rules/firing/phrases';
import type { GunSpec } from '../../rules/gun-spec';
import { mention } from '../../rules/mentions';
import { heaviestOf, isSunk, ladingOf, mishapChance } from '../../rules/platforms/ships';
import { blowMagazine, fireCheck, MISHAP_KINDS, riskMishap, sinkingTurns } from '../../rules/platforms/troubles';
import type { Explosion, Fire, Mishap } from '../../rules/platforms/troubles';
import { destroyPowder } from '../../rules/stores/powder';
import { done, type Done, type Draft } from '../draft';
import { gunsAboard } from './platforms';
import { followHull } from './wrecks';

/** `text` is what anyone aboard can see, and `figures` are the DM's. */
export interface Trouble {
  text: string;
  figures: string[];
  chance?: Total;
  mishap?: Mishap;
  fire?: Fire;
}

const costs = (points: number): string => `${fraction(points)} hull`;

const fireFigures = ({ check, cost, burnsFor }: Fire): string[] => [
  `A fire check of ${check} costs ${costs(cost)}.`,
  ...(burnsFor === null ? [] : [`The fire is out of control, and she burns for ${count(burnsFor, 'turn')}.`]),
];

const blastFigures = ({ lb, cost, damage, inches }: Explosion): string =>
  `The magazine’s ${weight(lb)} of powder costs ${costs(cost)}, and does ${damage} damage within ${inches * FEET_PER_BLAST_INCH} ft.`;

function mishapFigures(mishap: Mishap, side: ShipSide): string[] {
  if (mishap.kind === 'fire')
    return [...fireFigures(mishap.fire), ...(mishap.explosion ? [blastFigures(mishap.explosion)] : [])];
  if (mishap.kind === 'deck') return [`The gun is lost, and its fall costs ${costs(mishap.cost)}.`];
  if (mishap.kind !== 'list') return [`Sprung timbers cost ${costs(mishap.cost)}.`];
  return [mishap.capsized ? 'She capsizes.' : `Her ${side} guns are silent for ${count(mishap.rounds, 'more round')}.`];
}

export function flamingHit({ rules, dice }: Draft, ship: Ship): Trouble {
  const fire = fireCheck(rules, ship, dice);
  const text = fire.burnsFor === null ? 'Flames run over her timbers.' : 'Flames take hold of her timbers.';
  return { text, figures: fireFigures(fire), fire };
}

function losePowder(draft: Draft, { foe }: Ship, { lb }: Explosion): void {
  if (!foe && draft.rules.tracking.supplies.value) destroyPowder(draft.stores, millipounds(lb));
}

const PILLAR_OF_FIRE = 'Her magazine goes up in a pillar of fire!';

function magazineBlows(draft: Draft, ship: Ship): Trouble {
  const explosion = blowMagazine(draft.rules, ship, draft.dice);
  losePowder(draft, ship, explosion);
  return { text: PILLAR_OF_FIRE, figures: [blastFigures(explosion)] };
}

/** The risk of these guns' firing from one side. Null if none of them recoils. */
export function volleyAboard(draft: Draft, ship: Ship, side: ShipSide, fired: GunSpec[]): Trouble | null {
  const heaviest = heaviestOf(fired);
  if (!heaviest) return null;
  const lading = ladingOf(draft.rules, ship.points, gunsAboard(draft, ship));
  const chance = mishapChance(heaviest, lading);
  const mishap = riskMishap(ship, heaviest, lading, draft.dice);
  if (!mishap) return { text: '', figures: [`No mishap, at ${chance.value}%.`], chance };
  if (mishap.kind === 'deck') draft.guns.edit(heaviest.gun.id).status = 'lost';
  const text = phrase(MISHAPS, MISHAP_KINDS.indexOf(mishap.kind), { gun: mention(heaviest.gun, 'spoken') });
  const explosion = mishap.kind === 'fire' && mishap.explosion;
  if (explosion) losePowder(draft, ship, explosion);
  return {
    text: explosion ? `${text} ${PILLAR_OF_FIRE}` : text,
    figures: mishapFigures(mishap, side),
    chance,
    mishap,
    ...(mishap.kind === 'fire' && { fire: mishap.fire }),
  };
}

export function troubleOf(draft: Draft, ship: Ship, { trouble, side }: Parsed<'ships.risk'>): Trouble {
  if (trouble === 'fire') return flamingHit(draft, ship);
  if (trouble === 'magazine') {
    if (ship.magazineLb === 0) throw new Refusal('not-allowed', `${ship.name} has no powder in her magazine.`);
    return magazineBlows(draft, ship);
  }
  const guns = gunsAboard(draft, ship).flatMap(({ spec, at }) => (at === side && !spec.gun.wrecked ? spec : []));
  const volley = volleyAboard(draft, ship, side, guns);
  if (!volley) throw new Refusal('not-allowed', `${ship.name} has no ${side} gun to fire.`);
  return volley;
}

/** For a sea fight that is kept in pencil. */
export function risk(draft: Draft, input: Parsed<'ships.risk'>): Done<{ text: string }> {
  const ship = draft.ships.edit(input.id);
  if (isSunk(ship)) throw new Refusal('not-allowed', `${ship.name} has sunk.`);
  const { text, figures, chance, mishap } = troubleOf(draft, ship, input);
  const over = ship.burnt >= ship.points || (mishap?.kind === 'list' && mishap.capsized);
  if (isSunk(ship) && !over) {
    figures.push(`She sinks in ${count(sinkingTurns(draft.rules, ship, draft.dice), 'turn')}.`);
  }
  const totals = chance ? [{ label: 'Chance of a mishap', ...chance }] : [];
  draft.log({
    text: text && `${ship.name}: ${text}`,
    secret: `${text ? '' : `${ship.name}: `}${figures.join(' ')}`,
    gunIds: draft.guns.changes().map(({ id }) => id),
    workings: [{ title: ship.name, totals, dice: draft.dice.rolled }],
  });
  followHull(draft, ship.id);
  return done(`Roll for ${ship.name}`, { text: [text, ...figures].join(' ').trim() });
}
