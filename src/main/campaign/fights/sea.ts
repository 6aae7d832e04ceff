import type { Parsed } from '../../../shared/contract';
import { capital, count, fraction } from '../../../shared/format';
import { groupBy, sumOf } from '../../../shared/lists';
import type { Combatant, CombatantOf } from '../../../shared/model/combatant';
import type { Ship } from '../../../shared/model/platform';
import type { ShipSide } from '../../../shared/platforms';
import { Refusal } from '../../../shared/result';
import { millipounds, pounds, ROUNDS_PER_TURN } from '../../../shared/units';
import { powderOf } from '../../rules/figures';
import { led } from '../../rules/firing/narration';
import { wentOff } from '../../rules/firing/shot';
import { heaviestOf, recoils, roundsToBear } from '../../rules/platforms/ships';
import { burstAboard, sinkingTurns } from '../../rules/platforms/troubles';
import { flamingHit, troubleOf, volleyAboard, type Trouble } from '../platforms/troubles';
import { countBlown } from './accident';
import type { FiredShot } from './act';
import { settle } from './aims';
import { worked } from './discharge';
import type { OpenField } from './field';
import { takeHarm, type Blow } from './harm';
import { loseRange } from './moving';
import { standingText, subjectOf } from './naming';
import { followHulls } from './sinking';
import { tell, tellIncidents, type Incident } from './telling';

// What befalls ships in a fight.

type Afloat = CombatantOf<'ship'>;
type Harm = (one: Combatant, blow: Blow) => unknown;

const shipsOf = ({ fight }: OpenField): Afloat[] => fight.combatants.filter((one) => one.kind === 'ship');

const goneAfter = ({ fight }: OpenField, turns: number): number => fight.round + turns * ROUNDS_PER_TURN;

/** Gives the words for an end that is not the slow sinking of a holed ship. */
function takeEffect(field: OpenField, one: Afloat, { mishap, fire }: Trouble, side: ShipSide): string[] {
  const { spoken } = subjectOf(field, one);
  if (mishap?.kind === 'list') one.lists[side] = Math.max(one.lists[side] ?? 0, field.fight.round + 1 + mishap.rounds);
  if (mishap?.kind === 'list' && mishap.capsized) {
    one.goneIn = field.fight.round;
    return [capital(`${spoken} rolls over, and is gone!`)];
  }
  if (fire) one.alight = true;
  if (typeof fire?.burnsFor !== 'number') return [];
  one.goneIn = goneAfter(field, fire.burnsFor);
  return [capital(`${spoken} is ablaze from stem to stern!`)];
}

/** Rolls one trouble on her record. What it costs her goes the way of all harm. */
function suffer(
  field: OpenField,
  one: Afloat,
  harm: Harm,
  title: string,
  roll: (ship: Ship) => Trouble | null,
  side = one.bearing,
): Incident[] {
  if (field.isDown(one)) return [];
  const { campaign: draft } = field;
  const ship = draft.ships.edit(one.platformId);
  const { taken, magazineLb } = ship;
  const { trouble, ...working } = worked(draft, () => {
    const rolled = roll(ship);
    const totals = rolled?.chance ? [{ label: 'Chance of a mishap', ...rolled.chance }] : [];
    return { trouble: rolled, title: `${ship.name}: ${title}`, totals };
  });
  if (!trouble) return [];
  if (trouble.chance && !trouble.mishap) return [{ text: '', secret: '', working }];
  const points = ship.taken - taken;
  ship.taken = taken;
  if (ship.magazineLb < magazineLb) countBlown(draft, field.fight.spent[one.foe ? 'foe' : 'ours'], magazineLb);
  harm(one, { points });
  const seen = trouble.text ? led(`Aboard ${subjectOf(field, one).spoken}`, [trouble.text]) : [];
  const text = [...seen, ...takeEffect(field, one, trouble, side)].join(' ');
  return [{ text: one.hidden ? '' : text, secret: `${ship.name}: ${trouble.figures.join(' ')}`, grave: true, working }];
}

function recoil(field: OpenField, one: Afloat, harm: Harm, shots: FiredShot[]): Incident[] {
  const { campaign: draft, fight } = field;
  const guns = shots.filter(({ result }) => wentOff(result) && !result.blast).map(({ gun }) => gun);
  const specs = guns.map(({ spec }) => spec);
  const heaviest = heaviestOf(specs);
  if (!heaviest) return [];
  const { id, name } = heaviest.gun;
  const side = field.mountOf(id)?.side ?? one.bearing;
  const incidents = suffer(field, one, harm, 'recoil', (ship) => volleyAboard(draft, ship, side, specs), side);
  if (draft.guns.get(id).status === 'lost') fight.spent[one.foe ? 'foe' : 'ours'].guns.push(name);
  return incidents;
}

/** An empty magazine silences no gun, since the DM need not keep one. */
function drawOnMagazine({ campaign: draft }: OpenField, { platformId }: Afloat, shots: FiredShot[]): void {
  const aboard = millipounds(draft.ships.get(platformId).magazineLb);
  const burnt = sumOf(shots, ({ gun, result }) =>
    wentOff(result) ? millipounds(powderOf(gun.spec, result.load).value) : 0,
  );
  if (aboard > 0 && burnt > 0) draft.ships.edit(platformId).magazineLb = pounds(Math.max(0, aboard - burnt));
}

/** Each ship that has newly lost her last point rolls for how long she floats. */
export function founder(field: OpenField): Incident[] {
  const { campaign: draft } = field;
  followHulls(field);
  return shipsOf(field).flatMap((one) => {
    if (!field.isDown(one) || one.goneIn !== null) return [];
    const name = field.nameOf(one);
    const { turns, ...working } = worked(draft, () => ({
      turns: sinkingTurns(draft.rules, draft.ships.get(one.platformId), draft.dice),
      title: `${name}: sinking`,
      totals: [],
    }));
    one.goneIn = goneAfter(field, turns);
    const text = one.hidden
      ? ''
      : capital(`${subjectOf(field, one).spoken} is holed past saving, and begins to settle!`);
    return { text, secret: `${name} sinks in ${count(turns, 'turn')}.`, grave: true, working };
  });
}

/** What a volley does to ships besides its shot: fire on those that it hit, and bursts and recoil on those that fired. */
export function troublesAtSea(field: OpenField, shots: FiredShot[], harm: Harm): Incident[] {
  const { campaign: draft } = field;
  const firedFrom = groupBy(shots, ({ gun }) => field.mountOf(gun.gunId)?.carrier);
  const troubles = shipsOf(field).flatMap((one) => {
    const hers = firedFrom.get(one) ?? [];
    drawOnMagazine(field, one, hers);
    const flaming = shots.filter(({ victim, result }) => victim.target === one && result.strike?.kindled);
    const bursts = hers.filter(({ gun, result }) => result.blast && recoils(gun.spec));
    return [
      // The volley's own words have the flames and the burst.
      ...flaming.flatMap(() => suffer(field, one, harm, 'fire', (ship) => ({ ...flamingHit(draft, ship), text: '' }))),
      ...bursts.flatMap(({ gun }) =>
        suffer(field, one, harm, 'a burst aboard', (ship) => {
          const cost = burstAboard(ship, gun.spec);
          return cost > 0 ? { text: '', figures: [`The burst costs ${fraction(cost)} hull.`] } : null;
        }),
      ),
      ...recoil(field, one, harm, hers),
    ];
  });
  return [...troubles, ...founder(field)];
}

/** A trouble that the DM calls for. Gives its words. */
export function riskInFight(field: OpenField, input: Parsed<'ships.risk'>): string {
  const { campaign: draft } = field;
  const one = shipsOf(field).find(({ platformId }) => platformId === input.id);
  if (!one || field.isDown(one)) throw new Refusal('not-allowed', `${draft.ships.get(input.id).name} has sunk.`);
  const harm: Harm = (struck, blow) => takeHarm(field, struck, blow);
  const troubles = suffer(field, one, harm, input.trouble, (ship) => troubleOf(draft, ship, input), input.side);
  const told = tellIncidents(field, [...troubles, ...founder(field)], standingText(field, one));
  settle(field);
  return `${told.text} ${told.secret}`.trim();
}

/** Rounds have gone by since `from`: ships beat out their flames, right themselves, or go down. */
export function drift(field: OpenField, from: number): void {
  const { campaign: draft, fight } = field;
  for (const one of shipsOf(field)) {
    one.alight = false;
    const lists = Object.values(one.lists);
    if (lists.length > 0 && lists.every((until) => until <= fight.round)) {
      one.lists = {};
      if (!field.isDown(one)) draft.ships.edit(one.platformId).listing = false;
    }
    if (one.goneIn === null || one.goneIn <= from || one.goneIn > fight.round) continue;
    draft.ships.edit(one.platformId).alight = false;
    const text = one.hidden ? '' : `The sea closes over ${subjectOf(field, one).spoken}.`;
    tell(draft, fight, { text, secret: `${field.nameOf(one)} has sunk.`, grave: true, workings: [] });
  }
  followHulls(field);
}

export function comeAbout(field: OpenField, one: Combatant, side: ShipSide): void {
  const { campaign, fight } = field;
  if (one.kind !== 'ship') throw new Refusal('not-allowed', `${field.nameOf(one)} is no ship.`);
  if (field.isDown(one)) throw new Refusal('not-allowed', `${field.nameOf(one)} no longer answers her helm.`);
  if (side === one.bearing) throw new Refusal('not-allowed', `Her ${side} guns are those that bear.`, 'side');
  one.bearsIn = fight.round + (field.isBeingSet() ? 0 : roundsToBear(campaign.rules, one.bearing, side));
  one.bearing = side;
  loseRange(field, field.companyOf(one));
}
