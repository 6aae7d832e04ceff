import { capital, count, firstFew, fraction, list, weight } from '../../../shared/format';
import { groupBy, sumOf } from '../../../shared/lists';
import type { Working } from '../../../shared/model/log';
import { weaponKind } from '../../../shared/weapon-kinds';
import { powderOf } from '../../rules/figures';
import { shotText } from '../../rules/firing/account';
import { failures, led, tollText } from '../../rules/firing/narration';
import { SIDES } from '../../rules/firing/phrases';
import { wentOff } from '../../rules/firing/shot';
import type { Firing, Toll } from '../../rules/firing/subjects';
import { mention } from '../../rules/mentions';
import type { FiredShot } from './act';
import type { OpenField } from './field';
import { dayNumber, gunStates, willFire } from './gun-state';
import { standingText } from './naming';
import { reasonsOf } from './rounds';
import { canHarm } from './sighting';
import { tell } from './telling';
import type { Volley } from './volley';

// A day's volleys as one entry of the log.

const MOST_NAMED = 3;
/** Of each kind of news. The table and the workings have the rest. */
const MOST_TOLD = 6;

function abridged(sentences: string[]): string {
  const more = sentences.length - MOST_TOLD;
  return [...sentences.slice(0, MOST_TOLD), ...(more > 0 ? [`And ${more} more.`] : [])].join(' ');
}

function outcomesText(shots: FiredShot[]): string {
  const all = (outcome: FiredShot['result']['outcome']): number =>
    shots.filter(({ result }) => result.outcome === outcome).length;
  const failed = (['misfire', 'burst'] as const).flatMap((one) => (all(one) ? count(all(one), one) : []));
  const fired = shots.filter(({ result }) => wentOff(result)).length;
  return list([count(fired, 'shot'), count(all('hit'), 'hit'), ...failed]);
}

function sideText(shots: [FiredShot, ...FiredShot[]]): string {
  const lb = sumOf(shots, ({ gun, result }) => (wentOff(result) ? powderOf(gun.spec, result.load).value : 0));
  const powder = lb > 0 ? `, for ${weight(lb)} of powder` : '';
  return `${shots[0].gun.foe ? 'The enemy' : 'Our side'}: ${outcomesText(shots)}${powder}.`;
}

/** Every die that one gun rolled, with the totals of its last shot. */
function workingOf(shots: [FiredShot, ...FiredShot[]]): Working {
  const points = sumOf(shots, ({ result }) => result.strike?.siege ?? 0);
  return {
    title: `${shots[0].gun.spec.gun.name}: ${outcomesText(shots)}${points ? `, for ${fraction(points)} in points` : ''}`,
    totals: (shots.at(-1)?.working.totals ?? []).map((sum) => ({ ...sum, label: `${sum.label}, last shot` })),
    dice: shots.flatMap(({ working }) => working.dice),
  };
}

function openingOf(firings: Firing[], index: number): string {
  const guns = mention(
    [...new Set(firings.map(({ spec }) => spec.gun.id))].map((id) => ({ id })),
    'count',
  );
  const targets = firstFew([...new Set(firings.map(({ target }) => target.spoken))], MOST_NAMED, 'other');
  return index === 0
    ? `Shot after shot from ${guns} goes at ${targets}.`
    : `The answer comes from ${guns}, against ${targets}.`;
}

/** Side by side, since guns that are only counted could be anyone's. */
function burstsText(firings: Firing[], turn: number): string[] {
  const burst = firings.filter(({ results }) => results.some(({ blast }) => blast));
  const twoSided = new Set(firings.map(({ foe }) => foe)).size > 1;
  return [...groupBy(burst, ({ foe }) => foe)].flatMap(([foe, like], index) => {
    const told = failures(like, turn + index);
    return twoSided ? led(SIDES[foe ? 'foe' : 'ours'], told) : told;
  });
}

/** Each target's losses summed, with walls last, since their fall ends the tale. */
function summed(tolls: Toll[]): Toll[] {
  const sums = [...groupBy(tolls, ({ target }) => target.id).values()].map((like) => ({
    ...(like.at(-1) ?? like[0]),
    felled: sumOf(like, ({ felled }) => felled),
  }));
  const isWall = ({ target: { stuff } }: Toll): number => Number(stuff !== 'flesh' && stuff !== 'gun');
  return sums.filter(({ felled }) => felled > 0).sort((a, b) => isWall(a) - isWall(b));
}

/** The artillery that could not go on. Small arms are mostly out of range, which is no news. */
function silenceText(field: OpenField): string {
  const pieces = gunStates(field).filter(({ spec }) => weaponKind(spec.pattern).crewed);
  const silent = pieces.filter((gun) => !willFire(gun) && gun.hindrances[0]?.kind !== 'unfit');
  const futile = pieces.filter((gun) => willFire(gun) && !canHarm(gun.spec, gun.load, gun.sighted));
  const reasons = [
    ...reasonsOf(field, silent),
    ...(futile.length > 0 ? [`${mention(futile.map(({ spec }) => spec.gun))} (cannot harm the target)`] : []),
  ];
  return reasons.length > 0 ? `Silent: ${reasons.join('; ')}.` : '';
}

export function tellDay(field: OpenField, volleys: Volley[], stopped: string | null): void {
  const { campaign: draft, fight } = field;
  const shots = volleys.flatMap((volley) => volley.shots);
  const firings = volleys.flatMap((volley) => volley.firings);
  const incidents = volleys.flatMap((volley) => volley.incidents);
  const bursts = shots.filter(({ result }) => result.blast);
  const touched = [...new Set(volleys.flatMap((volley) => volley.touched))];
  const turn = Math.abs(fight.day) + fight.volleys;
  const isPiece = ({ kind }: (typeof touched)[number]): number => Number(kind === 'gun');
  const aloud = [
    ...[...groupBy(firings, ({ foe }) => foe).values()].map(openingOf),
    ...burstsText(firings, turn),
    ...[...new Set(incidents.flatMap(({ text }) => text || []))].slice(-MOST_TOLD),
    ...summed(volleys.flatMap(({ tolls, ownTolls }) => [...tolls, ...ownTolls]))
      // A gun that was hit as it burst has had its end told.
      .filter(({ target }) => !bursts.some(({ gun }) => gun.bearer.kind === 'gun' && gun.bearer.id === target.id))
      .slice(-MOST_TOLD)
      .flatMap((toll, index) => tollText(toll, turn + index)),
    ...(stopped ? [] : ['Dusk falls.']),
  ];
  const figures = [
    stopped,
    ...[...groupBy(shots, ({ gun }) => gun.foe).values()].map(sideText),
    abridged(touched.sort((a, b) => isPiece(a) - isPiece(b)).map((one) => standingText(field, one))),
    abridged(bursts.map(({ gun, result }) => `${mention(gun.spec.gun)} ${shotText(result, gun.load)}.`)),
    abridged(incidents.flatMap(({ secret }) => secret || [])),
    silenceText(field),
  ];
  const byGun = groupBy(shots, ({ gun }) => gun.gunId);
  tell(draft, fight, {
    when: `Day ${dayNumber(fight)}`,
    text: aloud.map(capital).join(' '),
    secret: figures.filter(Boolean).join('\n'),
    grave: bursts.length > 0 || incidents.some(({ grave }) => grave),
    gunIds: [...byGun.keys()],
    workings: [...[...byGun.values()].map(workingOf), ...incidents.map(({ working }) => working)],
  });
}
