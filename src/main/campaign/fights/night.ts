import { coin, firstFew, fraction, list } from '../../../shared/format';
import { groupBy } from '../../../shared/lists';
import type { CombatantOf } from '../../../shared/model/combatant';
import { ROUNDS_PER_DAY } from '../../../shared/units';
import { weaponKind } from '../../../shared/weapon-kinds';
import { dayOf } from '../../rules/firing/schedule';
import { mention } from '../../rules/mentions';
import { pointsLeft, shoreUp } from '../../rules/platforms/walls';
import { careDays } from '../../rules/smiths/care';
import { serviceState, unfit } from '../../rules/service';
import { specOf } from '../campaign';
import { settle } from './aims';
import { creditCrews } from './experience';
import { isCreature, type OpenField } from './field';
import { daysOf, gunStates, letPass, type GunState } from './gun-state';
import { subjectOf } from './naming';
import { drift, founder } from './sea';
import { tell } from './telling';
import { isDying } from './wounds';

// What the calendar's days do to a fight that is still open. It goes on at dawn, in round 1.

const MOST_NAMED = 4;

/** What the same days brought outside the fight. */
export interface Overnight {
  days: number;
  /** By the campaign's gunsmiths. */
  servicedIds: string[];
  paidCp: number;
}

type Wall = CombatantOf<'part'>;

const isDue = ({ spec }: Pick<GunState, 'spec'>): boolean => serviceState(spec) !== 'fine';

/** Every gun that has the men is loaded and cleaned. Work that is longer than the night goes on where it left off. */
function makeReady(field: OpenField, rounds: number): void {
  const { campaign: draft, fight } = field;
  const fromDawn = (round: number): number => Math.max(1, round - fight.round - rounds + 1);
  for (const gun of gunStates(field)) {
    const { fightGun, spec, pace } = gun;
    letPass(gun, fight.round, rounds);
    const { chore, readyAt } = fightGun;
    const until = fromDawn(chore?.until ?? 0);
    Object.assign(fightGun, { readyAt: fromDawn(readyAt), chore: chore && until > 1 ? { ...chore, until } : null });
    Object.assign(fightGun, { firedIn: 0, shotsToday: 0, hail: false });
    if (pace === null || unfit(spec)) continue;
    if (!weaponKind(spec.pattern).trap) fightGun.emptied = 0;
    if (spec.gun.shotsSinceCleaning > 0) draft.guns.edit(spec.gun.id).shotsSinceCleaning = 0;
  }
}

/** The foe has one gunsmith, who takes the gun that is furthest overdue. Gives those that he finishes. */
function serviceFoes(field: OpenField, days: number): string[] {
  const { campaign: draft, fight } = field;
  const due = gunStates(field).filter((gun) => gun.foe && isDue(gun));
  const serviced: string[] = [];
  fight.foeSmithDays += days;
  for (const { spec, gunId } of due.sort((a, b) => b.spec.gun.shotsSinceService - a.spec.gun.shotsSinceService)) {
    const needed = careDays(spec, 'service');
    if (needed > fight.foeSmithDays) return serviced;
    fight.foeSmithDays -= needed;
    draft.guns.edit(gunId).shotsSinceService = 0;
    serviced.push(gunId);
  }
  fight.foeSmithDays = 0;
  return serviced;
}

/** Gives the points that each part got back. */
function shoreWalls(field: OpenField): [Wall, number][] {
  const { campaign: draft, fight } = field;
  const left = (one: Wall): number => pointsLeft(draft.rules, field.partOf(one));
  const walls = fight.combatants.filter((one) => one.kind === 'part');
  const shored = [...groupBy(walls, ({ platformId }) => platformId)].flatMap(([id, like]) => {
    const lost = like.filter((one) => !one.shaken && one.atDawn > left(one));
    if (lost.length === 0) return [];
    const lostToday = Object.fromEntries(lost.map((one) => [one.partId, one.atDawn - left(one)]));
    const given = shoreUp(draft.rules, draft.strongholds.edit(id), lostToday);
    return lost.map((one): [Wall, number] => [one, given[one.partId] ?? 0]).filter(([, points]) => points > 0);
  });
  for (const one of walls) one.atDawn = left(one);
  return shored;
}

function standDown(field: OpenField): void {
  const { fight } = field;
  for (const one of fight.combatants) {
    one.moved = 0;
    if (one.kind === 'person' && isDying(field, one)) one.aided = true;
    if (isCreature(one)) Object.assign(one, { melee: false, fires: [] });
  }
  for (const position of fight.positions) position.smoke = { round: 0, run: 0 };
  fight.initiative = null;
}

/** No ship is still turning, listing or sinking at dawn. */
function rideOut(field: OpenField): void {
  const { fight } = field;
  founder(field);
  for (const one of fight.combatants.filter((each) => each.kind === 'ship')) {
    for (const side of Object.keys(one.lists)) Object.assign(one.lists, { [side]: 0 });
    Object.assign(one, { bearsIn: 0, goneIn: one.goneIn === null ? null : Number(one.goneIn > fight.round) });
  }
}

interface News {
  when: string;
  shored: [Wall, number][];
  /** Guns. */
  serviced: string[];
  learned: string[];
  paidCp: number;
}

function tellNight(field: OpenField, { when, shored, serviced, learned, paidCp: cp }: News): void {
  const { campaign: draft, fight } = field;
  const heard = shored.flatMap(([one]) => (one.hidden ? [] : subjectOf(field, one).spoken));
  const ours = fight.stations.filter(({ combatantId }) => !field.get(combatantId).foe);
  const due = ours.flatMap(({ gunId }) => (isDue({ spec: specOf(draft, gunId) }) ? gunId : []));
  const named = (ids: string[]): string =>
    firstFew(
      ids.map((id) => mention({ id })),
      MOST_NAMED,
      'other',
    );
  const raised = ([one, by]: [Wall, number]): string =>
    `${field.nameOf(one)} by ${fraction(by)} to ${fraction(one.atDawn)}`;
  const news = [
    shored.length > 0 && `Shored up: ${list(shored.map(raised))}.`,
    serviced.length > 0 && `Serviced: ${named(serviced)}.`,
    due.length > 0 && `Still due for service: ${named(due)}.`,
    learned.length > 0 && `Crews now experienced: ${named(learned)}.`,
    cp > 0 && `Wages and fees: ${coin(cp)}.`,
  ];
  tell(draft, fight, {
    when,
    text:
      heard.length > 0 ? `All night, hammers ring on ${firstFew(heard, MOST_NAMED, 'other')}.` : 'The night passes.',
    secret: news.filter(Boolean).join('\n'),
    workings: [],
  });
}

/** Call it before the campaign's day is advanced. */
export function passNight(field: OpenField, { days, servicedIds, paidCp }: Overnight): void {
  const { campaign: draft, fight } = field;
  const today = dayOf(daysOf(draft, fight), fight.round);
  const lightGone = Math.min(draft.rules.siege.light.value - 1, (fight.round - 1) % ROUNDS_PER_DAY);
  const here = new Set(fight.stations.map(({ gunId }) => gunId));
  standDown(field);
  makeReady(field, days * ROUNDS_PER_DAY - lightGone);
  rideOut(field);
  Object.assign(fight, { round: 1, nights: today + days - fight.day });
  drift(field, 0);
  const shored = shoreWalls(field);
  const serviced = [...servicedIds.filter((id) => here.has(id)), ...serviceFoes(field, days)];
  const learned = creditCrews(field);
  settle(field);
  // Where nothing has happened yet, the DM is still setting the field.
  if (fight.lines.length > 0 || shored.length > 0) {
    tellNight(field, { when: `Night ${today - fight.day + 1}`, shored, serviced, learned, paidCp });
  }
}
