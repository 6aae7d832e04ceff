import { groupBy } from '../../../shared/lists';
import type { Combatant } from '../../../shared/model/combatant';
import type { Fight } from '../../../shared/model/fight';
import type { FightScene, SceneFigure } from '../../../shared/scene';
import type { Campaign } from '../campaign';
import { distance, Field, isCarrier } from '../fights/field';
import { dayNumber, gunStates, isReady, type GunState } from '../fights/gun-state';
import { edges } from '../fights/initiative';
import { crowdsOf } from './crowds';
import { figureOf, nameOf, type Sight } from './figure-copy';
import { GunNames } from './names';
import { inWords } from './words';

// A running fight as the players see it. The hidden and the Unknown are dropped first, and all else is derived from the rest.

/** Namesakes that stand together are one figure. Past so many guns on a side, so are all of one kind. */
const MOST_GUNS_APART = 4;

export function inSight({ guns }: Campaign, one: Combatant): boolean {
  return !one.hidden && !(one.kind === 'gun' && guns.find(one.gunId ?? '')?.stage === 'unknown');
}

const sideOf = (foe: boolean): FightScene['turn'] => (foe ? 'foe' : 'ours');

/**
 * A side has its turn whether or not it has a gun, and whether or not a foe's is loaded,
 * or the marker would tell of what no one has seen.
 */
function turnOf(field: Field, guns: GunState[]): FightScene['turn'] {
  const { initiative, round } = field.fight;
  if (!initiative) return 'both';
  const edge = edges(field, guns);
  const edgeOf = (foe: boolean): number => Math.max(0, ...guns.filter((gun) => gun.foe === foe).map(edge));
  const foesLead = initiative.foe + edgeOf(true) - initiative.ours - edgeOf(false);
  if (foesLead === 0) return 'both';
  if (foesLead < 0 && guns.some((gun) => !gun.foe && isReady(gun))) return 'ours';
  const fired = guns.some(({ fightGun }) => fightGun.firedIn === round);
  return sideOf(foesLead > 0 !== fired);
}

/** Without what it is aimed at, which may be hidden. */
const unaimed = (gun: GunState): GunState => ({
  ...gun,
  hindrances: gun.hindrances.filter(({ kind }) => kind !== 'aim'),
});

function figuresOf(sight: Sight, seen: Combatant[]): SceneFigure[] {
  const pieces = groupBy(
    seen.filter(({ kind }) => kind === 'gun'),
    ({ foe }) => foe,
  );
  const crowds = crowdsOf(sight.field, seen);
  const together = (one: Combatant): string => {
    if (isCarrier(one)) return one.platformId;
    if (one.kind !== 'gun') return crowds.get(one) ?? one.id;
    const name = nameOf(sight, one, (pieces.get(one.foe)?.length ?? 0) > MOST_GUNS_APART).replace(/ \d+$/, '');
    return [one.foe, one.at, sight.field.mountUnder(one)?.carrier.platformId, name].join();
  };
  const namesakes = new Map<string, number>();
  return [...groupBy(seen, together).values()].map((like) => {
    const figure = figureOf(sight, like);
    const place = (namesakes.get(figure.name) ?? 0) + 1;
    namesakes.set(figure.name, place);
    return { id: `${place} ${figure.name}`, ...figure };
  });
}

/** A day's bombardment and its night are told at one go, and so are shown together. */
function lineOf(names: GunNames, { lines, round }: Fight): FightScene['line'] {
  const [last, before] = lines.filter(({ text }) => text).reverse();
  if (!last) return null;
  const told = last.when && before?.when ? [before, last] : [last];
  return {
    text: told.map((line) => inWords(names, line)).join(' '),
    past: last.when ? round > Math.max(1, last.round) : last.round !== round,
    grave: told.some(({ grave }) => grave),
  };
}

export function fieldCopyOf(campaign: Campaign, fight: Fight): FightScene {
  const names = new GunNames(campaign, 'players');
  const field = new Field(campaign, fight);
  const seen = fight.combatants.filter((one) => inSight(campaign, one));
  const guns = gunStates(field).filter(({ bearer, spec }) => !bearer.hidden && spec.gun.stage !== 'unknown');
  const able = groupBy(
    seen.filter((one) => !field.isOut(one)),
    ({ foe }) => foe,
  );
  const nearest = (ours: Combatant): number => Math.min(...(able.get(true) ?? []).map((one) => distance(ours, one)));
  const yards = Math.min(...(able.get(false) ?? []).map(nearest));
  const day = dayNumber(fight);
  return {
    kind: 'fight',
    day: day > 1 ? day : null,
    round: fight.round,
    yards: yards === Infinity ? null : Math.round(yards),
    turn: turnOf(field, guns),
    line: lineOf(names, fight),
    figures: figuresOf({ names, field, guns: groupBy(guns.map(unaimed), ({ bearer }) => bearer) }, seen),
  };
}
