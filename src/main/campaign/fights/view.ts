import type { CombatantView, FightView, Readiness, Standing, TargetSummary } from '../../../shared/contract/fights';
import { count } from '../../../shared/format';
import { SHAKEN } from '../../../shared/labels';
import { groupBy } from '../../../shared/lists';
import type { Combatant, CombatantOf, Health, Troop } from '../../../shared/model/combatant';
import type { Fight } from '../../../shared/model/fight';
import { SHIP_SIDE } from '../../../shared/platforms';
import type { Total } from '../../../shared/totals';
import { lookOf } from '../../rules/look';
import { specOf, type Campaign } from '../campaign';
import { toReadAloud } from '../players/words';
import { whyInert } from './discharge';
import { batteryIdOf, distance, Field, isCreature, isFallen } from './field';
import { gunRows, gunStanding } from './gun-rows';
import { dayNumber, gunStates, inHand, oneEach, smokeBands, type GunState } from './gun-state';
import { nextToFire } from './initiative';
import { moraleDue } from './morale';
import { paceOf } from './moving';
import { platformsOf, shipInFight } from './platforms';
import { reportOf, targetsOf } from './report';
import { spoilsOf } from './spoils';
import { isDying } from './wounds';

const USUAL_STRIDE = 40;

type Carried = [GunState, ...GunState[]] | undefined;

const foremost = (healths: (Health | null)[]): Health | null =>
  healths.find((one) => !isFallen(one)) ?? healths.at(-1) ?? null;

function standingOf(health: Health | null, guns: Carried): Standing {
  return {
    points: health?.points ?? null,
    left: health && health.points - health.taken,
    down: isFallen(health),
    gunIds: guns?.map(({ gunId }) => gunId) ?? [],
    inHand: guns ? inHand(guns).gunId : null,
  };
}

function sinkingText({ campaign, fight }: Field, { goneIn, platformId }: CombatantOf<'ship'>): string {
  if (fight.ending || (goneIn !== null && goneIn <= fight.round)) return 'Sunk';
  const doing = campaign.ships.get(platformId).alight ? 'Burning' : 'Sinking';
  return goneIn === null ? doing : `${doing}: ${count(goneIn - fight.round, 'round')}`;
}

export function isBurning({ campaign, fight }: Field, one: Combatant): boolean {
  if (one.kind === 'ship') return !fight.ending && (one.alight || campaign.ships.get(one.platformId).alight);
  return isCreature(one) ? one.fires.length > 0 : one.alight;
}

/** Why it takes no more part, if it does not. */
export function fateOf(field: Field, one: Combatant): string | null {
  if (!field.isDown(one))
    return 'shaken' in one && one.shaken && one.shaken !== 'withdrawing' ? SHAKEN[one.shaken] : null;
  if (one.kind === 'ship') return sinkingText(field, one);
  if (!isCreature(one)) return one.kind === 'gun' ? 'Wrecked' : 'Breached';
  return field.isDead(one) ? 'Dead' : isDying(field, one) ? 'Dying' : 'Down';
}

function stateOf(field: Field, one: Combatant, guns: Carried): { state: string; readiness: Readiness } {
  const fate = fateOf(field, one);
  if (fate) return { state: fate, readiness: 'out' };
  if (one.kind === 'ship' && !field.fight.ending) {
    const rounds = one.bearsIn - field.fight.round;
    const state = rounds > 0 ? `Coming about: ${count(rounds, 'round')}` : `${SHIP_SIDE[one.bearing]} bears`;
    return { state, readiness: 'waiting' };
  }
  if (!guns) return { state: '', readiness: 'waiting' };
  const { state, standing: readiness } = gunStanding(inHand(guns));
  // Someone who has lost his gun is still in the fight.
  if (readiness === 'out' && isCreature(one))
    return { state: state === 'Down' ? '' : `Gun ${state.toLowerCase()}`, readiness: 'stopped' };
  const ready = oneEach(guns).filter(({ hindrances }) => hindrances.length === 0).length;
  const standing = field.standing(one);
  return { readiness, state: ready > 0 && ready < standing ? `${ready} of ${standing} ready` : state };
}

function combatantView(field: Field, one: Combatant, guns: Carried, due: Map<Troop, Total>): CombatantView {
  const { campaign, fight } = field;
  const healths = field.healthsOf(one);
  const spoils = (fight.ending?.spoils ?? []).filter(({ combatantId }) => combatantId === one.id);
  const aiming = (guns ?? []).filter(({ fightGun }) => !isFallen(healths[fightGun.member] ?? null));
  const mount = field.mountUnder(one);
  const figures = {
    ...standingOf(foremost(healths), guns),
    ...stateOf(field, one, guns),
    ...(spoils.length > 0 && { gunIds: spoils.map(({ gunId }) => gunId) }),
    name: field.nameOf(one),
    count: healths.length,
    standing: field.standing(one),
    targetIds: [...new Set(aiming.flatMap(({ fightGun }) => fightGun.targetId ?? []))],
    batteryId: guns ? batteryIdOf(guns[0].fightGun) : null,
    burning: isBurning(field, one),
    on: mount ? { combatantId: mount.carrier.id, side: mount.side } : null,
    pace: paceOf(field, one),
  };
  switch (one.kind) {
    case 'person': {
      const {
        playerCharacter = false,
        characterClass = 'fighter',
        armorClass = 10,
      } = campaign.people.find(one.personId) ?? {};
      return {
        ...one,
        ...figures,
        playerCharacter,
        characterClass,
        armorClass,
        dying: isDying(field, one),
        dead: field.isDead(one),
      };
    }
    case 'troop': {
      const carried = groupBy(guns ?? [], ({ fightGun }) => fightGun.member);
      const members = one.members.map((health, member) => standingOf(health, carried.get(member)));
      return { ...one, ...figures, members, moraleDue: due.get(one) ?? null };
    }
    case 'gun': {
      const gun = campaign.guns.find(one.gunId ?? '');
      return {
        ...one,
        ...figures,
        points: one.points,
        look: gun ? lookOf(specOf(campaign, gun)) : null,
        men: field.menOf(one),
      };
    }
    case 'part':
      return { ...one, ...figures };
    case 'ship':
      return { ...one, ...figures, ...shipInFight(field, one) };
    case 'structure':
      return { ...one, ...figures, points: one.points };
  }
}

function summaryOf(field: Field, one: Combatant): TargetSummary {
  const healths = field.healthsOf(one);
  const { points, left, down } = standingOf(foremost(healths), undefined);
  const enemies = field.side(!one.foe);
  return {
    ...{ id: one.id, name: field.nameOf(one), points, down, count: healths.length },
    kind: isCreature(one) ? 'creature' : one.kind === 'gun' ? 'gun' : 'structure',
    left: left && Math.max(0, left),
    yards: enemies.length > 0 ? Math.min(...enemies.map((enemy) => distance(one, enemy))) : Math.abs(one.at),
    fallen: healths.length - field.standing(one),
  };
}

/** A side with a ship goes as far as its slowest can in a round. */
function strideOf(combatants: CombatantView[], foe: boolean): number {
  const side = combatants.filter((one) => one.foe === foe && one.readiness !== 'out');
  const paces = side.some(({ kind }) => kind === 'ship') ? side.flatMap(({ pace }) => pace || []) : [];
  return paces.length > 0 ? Math.floor(Math.min(...paces)) : USUAL_STRIDE;
}

export function fightView(campaign: Campaign, fight: Fight): FightView {
  const { id, name, place, sea, rain, indoors, powderAllowed, day, round, lines, initiative } = fight;
  const field = new Field(campaign, fight);
  const guns = gunStates(field);
  const next = nextToFire(field, guns);
  const sides = new Set(next.map(({ foe }): FightView['turn'] => (foe ? 'foe' : 'ours')));
  const carried = groupBy(guns, ({ bearer }) => bearer);
  const due = moraleDue(field);
  const combatants = fight.combatants.map((one) => combatantView(field, one, carried.get(one), due));
  return {
    ...{ id, name, place, sea, rain, indoors, powderAllowed, day, round, initiative },
    lines: lines.map(({ mentions, ...line }) => ({ ...line, ...toReadAloud(campaign, { ...line, mentions }) })),
    running: !fight.ending,
    today: dayNumber(fight),
    dusk: campaign.rules.siege.light.value,
    shotsADay: campaign.rules.siege.shots.value,
    platforms: platformsOf(field),
    inert: whyInert(campaign, place),
    turn: sides.size > 1 ? 'both' : ([...sides][0] ?? null),
    strides: { ours: strideOf(combatants, false), foe: strideOf(combatants, true) },
    combatants,
    positions: fight.positions.map((position) => {
      const { name: batteryName, foe } = campaign.batteries.get(position.batteryId);
      return { ...position, name: batteryName, foe, smoke: smokeBands(campaign.rules, position, round) };
    }),
    rows: gunRows(field, guns, new Set(next)),
    targets: targetsOf(field).map((one) => summaryOf(field, one)),
    report: reportOf(field, 'dm'),
    spoils: spoilsOf(field),
  };
}
