import { capital } from '../../../shared/format';
import { SHAKEN } from '../../../shared/labels';
import { armOf, likenessOfClass, likenessOfTroop, type Picture } from '../../../shared/likeness';
import { SOME_CANNON } from '../../../shared/look';
import { groupBy, sumOf } from '../../../shared/lists';
import type { Combatant, Health } from '../../../shared/model/combatant';
import type { Fight } from '../../../shared/model/fight';
import { HURT, type FightScene, type Hurt, type SceneFigure } from '../../../shared/scene';
import { weaponKind } from '../../../shared/weapon-kinds';
import { ruinOf } from '../../rules/platforms/looks';
import { specOf, type Campaign } from '../campaign';
import { distance, Field, isCreature, isFallen } from '../fights/field';
import { gunStanding } from '../fights/gun-rows';
import { gunStates, inHand, oneEach, type GunState } from '../fights/gun-state';
import { nextToFire } from '../fights/initiative';
import { fateOf } from '../fights/view';
import { drawnLook } from './gun-copy';
import { GunNames } from './names';
import { inWords } from './words';

// A running fight as the players see it. The hidden and the Unknown are dropped first, and all else is derived from the rest.

/** Past so many on a side, like guns that stand together are one figure. */
const MOST_GUNS_APART = 4;

type Some<Item> = [Item, ...Item[]];

export function inSight({ guns }: Campaign, one: Combatant): boolean {
  return !one.hidden && !(one.kind === 'gun' && guns.find(one.gunId ?? '')?.stage === 'unknown');
}

function hurtOf(health: Health): Hurt {
  const { points, taken } = health;
  return isFallen(health) ? 'down' : taken === 0 ? 'unhurt' : taken * 2 < points ? 'hurt' : 'bloodied';
}

const sideOf = (foe: boolean): FightScene['turn'] => (foe ? 'foe' : 'ours');

/** A side has its turn whether or not it has a gun, or the marker would tell of guns that no one has seen. */
function turnOf(field: Field, guns: GunState[]): FightScene['turn'] {
  const { initiative, round } = field.fight;
  if (!initiative) return 'both';
  const [next, ...also] = new Set(nextToFire(field, guns).map(({ foe }) => foe));
  const fired = guns.some(({ fightGun }) => fightGun.firedIn === round);
  const opposed = guns.some(({ foe, hindrances }) => foe !== next && hindrances.length === 0);
  if (next !== undefined && (fired || opposed)) return also.length > 0 ? 'both' : sideOf(next);
  return initiative.ours === initiative.foe ? 'both' : sideOf(initiative.foe > initiative.ours !== fired);
}

/** Without what it is aimed at, which may be hidden. */
const unaimed = (gun: GunState): GunState => ({
  ...gun,
  hindrances: gun.hindrances.filter(({ kind }) => kind !== 'aim'),
});

/** A gun's rate and the shots that it holds are not known until it is Tried. */
function loadingOf(gun: GunState): Omit<SceneFigure['guns'][number], 'name'> {
  const { state, standing } = gunStanding(gun);
  const ready = standing === 'ready';
  return { state: gun.spec.gun.stage === 'seen' ? (ready ? 'Ready' : 'Not ready') : state, ready };
}

const gunName = (names: GunNames, { spec }: GunState): string => capital(names.spoken(spec.gun).replace(/^the /, ''));

/** One person's guns are listed, and those of many are summed up. */
function gunsOf(names: GunNames, guns: GunState[], standing: number, named: boolean): SceneFigure['guns'] {
  if (named) return guns.map((gun) => ({ name: gunName(names, gun), ...loadingOf(gun) }));
  const each = oneEach(guns);
  const ready = each.filter(({ hindrances }) => hindrances.length === 0).length;
  if (ready > 0 && ready < standing) return [{ name: '', state: `${ready} of ${standing} ready`, ready: true }];
  return each.length > 0 ? [{ name: '', ...loadingOf(inHand(each as Some<GunState>)) }] : [];
}

function pictureOf(field: Field, one: Combatant, [first]: GunState[]): Picture {
  const { campaign } = field;
  const arm = armOf(first?.spec.pattern);
  switch (one.kind) {
    case 'person':
      return { kind: 'creature', likeness: likenessOfClass(campaign.people.get(one.personId).characterClass), arm };
    case 'troop':
      return { kind: 'creature', likeness: likenessOfTroop(one), arm };
    case 'gun': {
      if (field.isHandGun(one)) return { kind: 'creature', likeness: 'soldier', arm };
      const gun = campaign.guns.find(one.gunId ?? '');
      return { kind: 'gun', look: gun ? drawnLook(specOf(campaign, gun)) : SOME_CANNON };
    }
    case 'structure': {
      const { structureId, material, points, taken } = one;
      return { kind: 'structure', structureId, material, ruin: ruinOf(points - taken, points) };
    }
  }
}

/** A gun among many goes by its kind, which for one that is not Known is its alias. */
function nameOf(names: GunNames, field: Field, one: Combatant, byKind: boolean): string {
  const gun = one.kind === 'gun' && field.campaign.guns.find(one.gunId ?? '');
  if (!gun) return field.nameOf(one);
  if (byKind && gun.stage === 'known' && !gun.alias) return field.campaign.patterns.get(gun.patternId).name;
  return capital(names.spoken(gun).replace(/^the /, ''));
}

function statesOf(field: Field, one: Combatant): string[] {
  const fate = fateOf(field, one);
  // That a foe is dead, and not only down, would tell of his hit points.
  if (fate) return one.foe && isCreature(one) && field.isDown(one) ? [] : [fate];
  return [
    ...(one.kind === 'troop' && one.shaken ? [SHAKEN[one.shaken]] : []),
    ...(isCreature(one) && one.melee ? ['In melee'] : []),
  ];
}

/** A gun that is carried stands for the man who has it. */
function healthsOf(field: Field, one: Combatant): (Health | null)[] {
  if (one.kind !== 'gun' || !field.isHandGun(one)) return field.healthsOf(one);
  return [field.isOut(one) ? { points: 1, taken: 1 } : one.crewman];
}

function figureOf(names: GunNames, field: Field, like: Some<Combatant>, guns: GunState[]): Omit<SceneFigure, 'id'> {
  const [one] = like;
  const { foe, at } = one;
  const healths = like.flatMap((each) => healthsOf(field, each));
  const standing = healths.filter((health) => !isFallen(health)).length;
  const only = !foe && healths.length === 1 ? healths[0] : null;
  const hurts = groupBy(only || one.kind === 'structure' ? [] : healths.flatMap((health) => health ?? []), hurtOf);
  const smoking = guns.filter(({ spec }) => !weaponKind(spec.pattern).engine);
  return {
    ...{ foe, at, standing, count: healths.length },
    name: nameOf(names, field, one, like.length > 1),
    picture: pictureOf(field, like.find((each) => !field.isOut(each)) ?? one, guns),
    hurt: (Object.keys(HURT) as Hurt[]).flatMap((hurt) =>
      hurts.has(hurt) ? [[hurt, hurts.get(hurt)?.length ?? 0]] : [],
    ),
    points: only ? { left: only.points - only.taken, whole: only.points } : null,
    states: like.length > 1 ? [] : statesOf(field, one),
    guns: foe || like.every((each) => field.isOut(each)) ? [] : gunsOf(names, guns, standing, one.kind === 'person'),
    health: null,
    fleeing: one.kind === 'troop' && (one.shaken === 'retreating' || one.shaken === 'fled'),
    burning: like.some((each) => (isCreature(each) ? each.fires.length > 0 : each.alight)),
    shots: sumOf(
      smoking,
      ({ fightGun, spec }) => fightGun.safeShots + Number(spec.gun.wrecked && fightGun.firedIn > 0),
    ),
  };
}

export function fieldCopyOf(campaign: Campaign, fight: Fight): FightScene {
  const names = new GunNames(campaign, 'players');
  const field = new Field(campaign, fight);
  const seen = fight.combatants.filter((one) => inSight(campaign, one));
  const guns = gunStates(field).filter(({ bearer, spec }) => !bearer.hidden && spec.gun.stage !== 'unknown');
  const carried = groupBy(guns.map(unaimed), ({ bearer }) => bearer);
  const pieces = groupBy(
    seen.filter(({ kind }) => kind === 'gun'),
    ({ foe }) => foe,
  );
  const together = (one: Combatant): string =>
    one.kind === 'gun' && (pieces.get(one.foe)?.length ?? 0) > MOST_GUNS_APART
      ? [one.foe, one.at, nameOf(names, field, one, true)].join()
      : one.id;
  const namesakes = new Map<string, number>();
  const figures = [...groupBy(seen, together).values()].map((like) => {
    const figure = figureOf(
      names,
      field,
      like,
      like.flatMap((one) => carried.get(one) ?? []),
    );
    const place = (namesakes.get(figure.name) ?? 0) + 1;
    namesakes.set(figure.name, place);
    return { id: `${place} ${figure.name}`, ...figure };
  });
  const able = seen.filter((one) => !field.isOut(one));
  const ranges = able.flatMap((ours) => able.flatMap((one) => (one.foe && !ours.foe ? distance(ours, one) : [])));
  const told = fight.lines.findLast(({ text }) => text);
  return {
    kind: 'fight',
    day: null,
    round: fight.round,
    yards: ranges.length > 0 ? Math.round(Math.min(...ranges)) : null,
    turn: turnOf(field, guns),
    line: told ? { text: inWords(names, told), past: told.round !== fight.round, grave: told.grave } : null,
    figures,
  };
}
