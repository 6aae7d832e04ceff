import { groupBy } from '../../../shared/lists';
import type { Combatant } from '../../../shared/model/combatant';
import type { Decisions, Rolled } from '../../../shared/model/shot';
import { millipounds } from '../../../shared/units';
import { weaponKind } from '../../../shared/weapon-kinds';
import { isHail, powderOf } from '../../rules/figures';
import { volleyText } from '../../rules/firing/account';
import { isPlaced } from '../../rules/firing/aiming';
import { narrate } from '../../rules/firing/narration';
import { wentOff } from '../../rules/firing/shot';
import { spokenName, type Firing, type Toll } from '../../rules/firing/subjects';
import { firingOrder } from '../../rules/firing/timing';
import { spentInFiring } from '../../rules/prices';
import { atLocalPrices } from '../../rules/stores/market';
import { act, type FiredShot } from './act';
import { drawFire, settle } from './aims';
import { wanting } from './discharge';
import { batteryIdOf, isCreature, isFallen, type OpenField } from './field';
import { frights } from './fright';
import { firingRun, type GunState } from './gun-state';
import { loseMen, takeHarm, type Blow } from './harm';
import { openName, standingText, subjectOf } from './naming';
import { troublesAtSea } from './sea';
import { tell, type Incident } from './telling';

export interface Volley {
  shots: FiredShot[];
  firings: Firing[];
  /** What its shots cost their targets, and what its bursts and flashes cost those who fired. */
  tolls: Toll[];
  ownTolls: Toll[];
  incidents: Incident[];
  /** A sentence for each gun that found its powder or shot gone. */
  silent: string[];
  burst: boolean;
  touched: Combatant[];
  /** The combatants that it brought down. */
  downed: Combatant[];
}

/** Past this, the DM reads the table for how each stands. */
const MOST_STANDINGS = 12;

/** The harm that a volley does, summed for its telling. */
class Tally {
  readonly touched = new Set<Combatant>();
  readonly downed: Combatant[] = [];
  readonly tolls = new Map<string, Toll>();

  constructor(private readonly field: OpenField) {}

  /** Gives how many fell that the players could see. */
  harm(one: Combatant, blow: Blow): number {
    const felled = takeHarm(this.field, one, blow);
    const down = !blow.crew && this.field.isDown(one);
    this.touched.add(one);
    if (felled > 0 && down) this.downed.push(one);
    if (one.hidden) return 0;
    const target = subjectOf(this.field, one, blow.crew);
    this.tolls.set(target.id, { target, down, felled: felled + (this.tolls.get(target.id)?.felled ?? 0) });
    return felled;
  }
}

/** Hail shot strikes so many different creatures. Any other ball finds whoever is foremost as it arrives. */
function membersStruck(field: OpenField, { gun, victim, result }: FiredShot): (number | undefined)[] {
  const { target, member } = victim;
  if (!isHail(gun.spec, result.load)) return [member];
  if (target.kind === 'gun') return Array.from({ length: field.menOf(target) }, (_, man) => man);
  return field.healthsOf(target).flatMap((health, index) => (isFallen(health) ? [] : index));
}

/** Gives how many of its own target the shot brought down. */
function land(field: OpenField, tally: Tally, shot: FiredShot): number {
  const { gun, victim, sighted, struck, result } = shot;
  const { strike } = result;
  const { target } = victim;
  if (!strike) return 0;
  if (sighted.kind === 'structure') {
    if ('alight' in target) target.alight ||= !!strike.kindled;
    return tally.harm(target, { points: strike.siege });
  }
  const members = membersStruck(field, shot);
  const ploughs = weaponKind(gun.spec.pattern).crewed && !isHail(gun.spec, result.load);
  let felled = 0;
  strike.wounds.forEach((points, ball) => {
    const one = struck[ball] ?? target;
    const carriesOn = ploughs && one.kind === 'troop' && one.closeOrder;
    const member = one === target ? members[ball] : undefined;
    const fell = tally.harm(one, { points, member, carriesOn, crew: one.kind === 'gun' });
    if (one === target) felled += fell;
  });
  if (strike.burning && isCreature(target) && felled === 0 && !field.isDown(target)) target.fires.push(strike.burning);
  return felled;
}

/** What a burst or a flash does to whoever fired. */
function backfire(
  field: OpenField,
  tally: Tally,
  { gun: { bearer, fightGun, spec, foe }, result, toFirer }: FiredShot,
): void {
  if (toFirer > 0) tally.harm(bearer, { points: toFirer, member: fightGun.member, crew: bearer.kind === 'gun' });
  if (!result.blast) return;
  if (bearer.kind === 'gun') {
    loseMen(field, bearer, Math.min(result.blast.killed ?? 0, field.menOf(bearer)));
    takeHarm(field, bearer, { points: bearer.points, burst: true });
  } else field.fight.spent[foe ? 'foe' : 'ours'].guns.push(spec.gun.name);
}

function reckon({ campaign: draft, fight }: OpenField, shots: FiredShot[]): void {
  const rules = atLocalPrices(draft);
  for (const { gun, result } of shots) {
    const spent = fight.spent[gun.foe ? 'foe' : 'ours'];
    spent.shots += 1;
    spent.powderMlb += millipounds(powderOf(gun.spec, result.load).value);
    spent.cp += spentInFiring({ ...gun.spec, rules }, result.load);
  }
  const smoky = shots.filter(({ gun }) => !weaponKind(gun.spec.pattern).engine);
  for (const position of fight.positions) {
    if (!smoky.some(({ gun }) => batteryIdOf(gun.fightGun) === position.batteryId)) continue;
    position.smoke = { round: fight.round, run: firingRun(position, fight.round) };
  }
}

/** The lines that a gun's card may carry. */
export function chronicle(field: OpenField, { shots, downed }: Volley): void {
  const { campaign: draft } = field;
  const where = `in “${openName(field.fight)}”`;
  for (const { gun } of shots.filter(({ result }) => result.blast)) {
    draft.log({ text: `${spokenName(gun.spec)} burst ${where}.`, gunIds: [gun.gunId], notable: true });
  }
  for (const target of downed.filter(({ kind, hidden }) => ['structure', 'part', 'ship'].includes(kind) && !hidden)) {
    const breaching = shots.filter(({ victim, result }) => victim.target === target && result.strike?.siege);
    const gunIds = [...new Set(breaching.map(({ gun }) => gun.gunId))];
    const deed = target.kind === 'ship' ? 'Sank' : 'Breached';
    if (gunIds.length > 0)
      draft.log({ text: `${deed} ${subjectOf(field, target).spoken} ${where}.`, gunIds, notable: true });
  }
}

function firingOf(field: OpenField, shots: [FiredShot, ...FiredShot[]], felled: number): Firing {
  const [{ gun, victim, sighted, intoMelee }] = shots;
  const { spec, load, bearer, foe } = gun;
  return {
    ...{ spec, load, foe, intoMelee, felled },
    by: isCreature(bearer) ? subjectOf(field, bearer) : null,
    target: subjectOf(field, victim.target, victim.target.kind === 'gun' && sighted.kind === 'creature'),
    placed: isPlaced(spec, sighted),
    results: shots.map(({ result }) => result),
  };
}

/** The guns fire together: every shot is rolled before any lands, so each spends its charge. */
export function resolveVolley(
  field: OpenField,
  guns: GunState[],
  decisions: Decisions = {},
  rolled: Record<string, Rolled> = {},
  mostShots?: (gun: GunState) => number,
): Volley {
  const { campaign: draft, fight } = field;
  const shots: FiredShot[] = [];
  const silent: string[] = [];
  const lurking = fight.combatants.filter(({ hidden }) => hidden);
  for (const gun of guns.toSorted((a, b) => firingOrder(a.spec, b.spec))) {
    const lacks = wanting(draft, gun.spec, gun.load, gun.foe);
    if (lacks) silent.push(`${gun.spec.gun.name} did not fire: ${lacks}.`);
    else shots.push(...act(field, gun, decisions[gun.gunId], rolled[gun.gunId], mostShots?.(gun)));
  }

  const tally = new Tally(field);
  const byGunAndTarget = groupBy(shots, ({ gun, victim }) => `${gun.gunId}/${victim.target.id}`);
  const firings = [...byGunAndTarget.values()].map((like) =>
    firingOf(
      field,
      like,
      like.reduce((felled, shot) => felled + land(field, tally, shot), 0),
    ),
  );
  const tolls = [...tally.tolls.values()];
  tally.tolls.clear();
  for (const shot of shots) backfire(field, tally, shot);
  const loud = shots.filter(({ result }) => wentOff(result));
  reckon(field, loud);
  const ownTolls = [...tally.tolls.values()];
  const incidents = [
    ...troublesAtSea(field, shots, (one, blow) => tally.harm(one, blow)),
    ...frights(
      field,
      loud.map(({ gun }) => gun),
    ),
  ];
  settle(field);
  const shown = lurking.filter(({ hidden }) => !hidden);
  if (shown.length > 0) drawFire(field, shown);
  fight.volleys += 1;
  const burst = shots.some(({ result }) => result.blast);
  const { downed, touched } = tally;
  return { shots, firings, tolls, ownTolls, incidents, silent, burst, downed, touched: [...touched] };
}

/** One volley, told by itself. */
export function fireVolley(...order: Parameters<typeof resolveVolley>): Volley {
  const [field] = order;
  const { campaign: draft, fight } = field;
  const turn = Math.abs(fight.day) + fight.volleys;
  const volley = resolveVolley(...order);
  const { shots, firings, incidents, silent } = volley;
  const armed = fight.combatants.filter((one) => !one.hidden && field.gunsOf(one).length > 0);
  const twoSided = new Set(armed.map(({ foe }) => foe)).size > 1;
  const standings = volley.touched.slice(0, MOST_STANDINGS).map((one) => standingText(field, one));
  const unfired = silent.length > 3 ? [`${silent.length} guns did not fire for want of powder or shot.`] : silent;
  const said = (part: 'text' | 'secret'): string[] => incidents.flatMap((one) => one[part] || []);
  tell(draft, fight, {
    text: [narrate(firings, volley.tolls, turn, twoSided, volley.ownTolls), ...said('text')].join(' '),
    secret: [volleyText(firings), ...said('secret'), ...standings, ...unfired].join(' '),
    grave: volley.burst || incidents.some(({ grave }) => grave),
    gunIds: [...new Set(shots.map(({ gun }) => gun.gunId))],
    workings: [...shots, ...incidents].map(({ working }) => working),
  });
  chronicle(field, volley);
  return volley;
}
