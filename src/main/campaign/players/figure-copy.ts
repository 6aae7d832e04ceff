import { capital, fraction } from '../../../shared/format';
import { SHAKEN } from '../../../shared/labels';
import { armOf, likenessOfClass, likenessOfTroop, type Picture } from '../../../shared/likeness';
import { groupBy, sumOf } from '../../../shared/lists';
import { SOME_CANNON } from '../../../shared/look';
import type { Carrier, Combatant, Health } from '../../../shared/model/combatant';
import { HURT, type Hurt, type SceneFigure } from '../../../shared/scene';
import { weaponKind } from '../../../shared/weapon-kinds';
import { ruinOf, shipLook, strongholdLook, type GunsAt } from '../../rules/platforms/looks';
import { specOf } from '../campaign';
import { isCarrier, isCreature, isFallen, type Field } from '../fights/field';
import { gunStanding } from '../fights/gun-rows';
import { inHand, oneEach, type GunState } from '../fights/gun-state';
import { fateOf, isBurning } from '../fights/view';
import { ordnanceAt } from '../platforms/platforms';
import { drawnLook } from './gun-copy';
import type { GunNames } from './names';

// One figure of the players' field: a combatant, like guns that stand together, a crowd of troops, or the parts of a stronghold.

type Some<Item> = [Item, ...Item[]];

/** What the players have in sight. */
export interface Sight {
  names: GunNames;
  field: Field;
  guns: Map<Combatant, GunState[]>;
}

const bare = (spoken: string): string => capital(spoken.replace(/^the /, ''));

/** A gun among many goes by its kind, which for one that is not Known is its alias. */
export function nameOf({ names, field }: Sight, one: Combatant, byKind: boolean): string {
  if (isCarrier(one)) return field.platformOf(one).name;
  const gun = one.kind === 'gun' && field.campaign.guns.find(one.gunId ?? '');
  if (!gun) return field.nameOf(one);
  if (byKind && gun.stage === 'known' && !gun.alias) return field.campaign.patterns.get(gun.patternId).name;
  return bare(names.spoken(gun));
}

/** The guns in sight that stand on these. */
function mountedOn({ field, guns }: Sight, carriers: Combatant[]): GunState[] {
  return [...guns].flatMap(([one, own]) => (carriers.some((on) => on === field.mountUnder(one)?.carrier) ? own : []));
}

function platformPicture(sight: Sight, one: Carrier, like: Combatant[]): Picture {
  const { campaign } = sight.field;
  const platform = sight.field.platformOf(one);
  const looks = new Map(mountedOn(sight, like).map(({ gunId, spec }) => [gunId, drawnLook(spec)]));
  const gunsAt: GunsAt = (at) => ordnanceAt(campaign, platform, at).flatMap((id) => looks.get(id) ?? []);
  if ('hull' in platform) {
    return { kind: 'platform', look: shipLook({ ...platform, alight: platform.alight || one.alight }, gunsAt) };
  }
  const alight = platform.parts.flatMap(({ id }, place) =>
    like.some((part) => part.kind === 'part' && part.partId === id && part.alight) ? place : [],
  );
  return { kind: 'platform', look: strongholdLook(campaign.rules, platform.parts, gunsAt), alight };
}

function pictureOf(sight: Sight, like: Some<Combatant>): Picture {
  const { field, guns } = sight;
  const { campaign } = field;
  const one = like.find((each) => !field.isOut(each)) ?? like[0];
  const arm = armOf(guns.get(one)?.[0]?.spec.pattern);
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
    default:
      return platformPicture(sight, one, like);
  }
}

function hurtOf(health: Health): Hurt {
  const { points, taken } = health;
  return isFallen(health) ? 'down' : taken === 0 ? 'unhurt' : taken * 2 < points ? 'hurt' : 'bloodied';
}

function hurtsOf(healths: (Health | null)[]): SceneFigure['hurt'] {
  const hurts = healths.flatMap((health) => (health ? hurtOf(health) : []));
  return (Object.keys(HURT) as Hurt[])
    .map((hurt): [Hurt, number] => [hurt, hurts.filter((one) => one === hurt).length])
    .filter(([, many]) => many > 0);
}

/** A gun that is carried stands for the man who has it, and one that is out of the fight counts as down. */
function healthsOf(field: Field, one: Combatant): (Health | null)[] {
  if (one.kind !== 'gun') return field.healthsOf(one);
  const health = field.isHandGun(one) ? one.crewman : one;
  return [{ points: health.points, taken: field.isOut(one) ? health.points : health.taken }];
}

/** A gun's rate and the shots that it holds are not known until it is Tried. */
function loadingOf(gun: GunState): SceneFigure['notes'][number] {
  const { state, standing } = gunStanding(gun);
  const ready = standing === 'ready';
  const text = gun.spec.gun.stage === 'seen' ? (ready ? 'Ready' : 'Not ready') : state;
  return ready ? { text, tone: 'ready' } : { text };
}

/** One person's guns are listed, and those of many are summed up. */
function reloadsOf({ names }: Sight, one: Combatant, guns: GunState[], standing: number): SceneFigure['notes'] {
  if (one.kind === 'person') return guns.map((gun) => ({ of: bare(names.spoken(gun.spec.gun)), ...loadingOf(gun) }));
  const [first, ...rest] = oneEach(guns);
  if (!first) return [];
  const ready = [first, ...rest].filter(({ hindrances }) => hindrances.length === 0).length;
  return [
    ready > 0 && ready < standing
      ? { text: `${ready} of ${standing} ready`, tone: 'ready' }
      : loadingOf(inHand([first, ...rest])),
  ];
}

/** What has become of it. A foe's has no count of rounds, and that he is dead, not only down, would tell his hit points. */
function stateOf(field: Field, one: Combatant): string | null {
  const fate = fateOf(field, one);
  if (fate && one.foe) return isCreature(one) && field.isDown(one) ? null : fate.replace(/:.*/, '');
  if (fate) return fate;
  const carrier = field.mountUnder(one)?.carrier;
  if (carrier && one.foe && field.isOut(carrier)) return 'Silenced';
  if (isCreature(one)) return one.melee ? 'In melee' : one.kind === 'troop' && one.shaken ? SHAKEN[one.shaken] : null;
  return one.foe && one.kind !== 'gun' && field.healthsOf(one)[0]?.taken ? 'Battered' : null;
}

/** Only the parts that have suffered, and those in figures where they are the players' own. */
function partNotes(field: Field, parts: Combatant[]): SceneFigure['notes'] {
  if (parts.every((part) => part.kind === 'part' && part.shaken)) return [{ text: SHAKEN.yielded }];
  return parts.flatMap((part) => {
    const [health] = field.healthsOf(part);
    if (!health?.taken) return [];
    const text = stateOf(field, part) ?? `${fraction(health.points - health.taken)} of ${fraction(health.points)}`;
    return { of: field.nameOf(part), text, ...(isFallen(health) && { tone: 'danger' as const }) };
  });
}

/** Below 0, only the dying have a number that still counts. */
function pointsOf(field: Field, one: Combatant, { points, taken }: Health): SceneFigure['points'] {
  if (field.isDead(one) || (one.kind === 'gun' && taken === 0)) return null;
  return { left: one.kind === 'person' ? points - taken : Math.max(0, points - taken), whole: points };
}

function shotsOf(guns: GunState[]): number {
  return sumOf(
    guns.filter(({ spec }) => !weaponKind(spec.pattern).engine),
    ({ fightGun, spec }) => fightGun.safeShots + Number(spec.gun.wrecked && fightGun.firedIn > 0),
  );
}

export function figureOf(sight: Sight, like: Some<Combatant>): Omit<SceneFigure, 'id'> {
  const { field } = sight;
  const [one] = like;
  const { foe } = one;
  // A crowd stands where its front does.
  const at = one.kind === 'troop' ? (foe ? Math.min : Math.max)(...like.map((each) => each.at)) : one.at;
  const mixed = one.kind === 'troop' && like.some((each) => field.nameOf(each) !== field.nameOf(one));
  const guns = like.flatMap((each) => sight.guns.get(each) ?? []);
  const healths = one.kind === 'part' ? [null] : like.flatMap((each) => healthsOf(field, each));
  const standing = healths.filter((health) => !isFallen(health)).length;
  const only = !foe && healths.length === 1 ? healths[0] : null;
  const burning = like.some((each) => isBurning(field, each));
  const [state, ...others] = groupBy(like, (each) => stateOf(field, each)).keys();
  const told = others.length === 0 && one.kind !== 'part' ? state : null;
  return {
    ...{ foe, at, standing, burning, count: healths.length, health: null },
    name: mixed ? 'Others' : nameOf(sight, one, like.length > 1),
    picture: pictureOf(sight, like),
    fleeing: like.every((each) => each.kind === 'troop' && (each.shaken === 'retreating' || each.shaken === 'fled')),
    mounted: !!field.mountUnder(one),
    hurt: !only && (isCreature(one) || field.isHandGun(one)) ? hurtsOf(healths) : [],
    points: only ? pointsOf(field, one, only) : null,
    notes: [
      ...(burning && !told?.startsWith('Burning') ? [{ text: 'Burning', tone: 'danger' as const }] : []),
      ...(told ? [{ text: told }] : []),
      ...(one.kind === 'part' ? partNotes(field, like) : []),
      ...(foe || like.every((each) => field.isOut(each)) ? [] : reloadsOf(sight, one, guns, standing)),
    ],
    shots: shotsOf(isCarrier(one) ? mountedOn(sight, like) : guns),
  };
}
