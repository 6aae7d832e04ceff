import { count, list, pointsText } from '../../../shared/format';
import { CHARGE } from '../../../shared/labels';
import { addUp, groupBy } from '../../../shared/lists';
import type { Load } from '../../../shared/model/load';
import type { Blast } from './blast';
import type { Firing } from './subjects';
import { DIRECTIONS } from './phrases';
import type { ShotResult } from './shot';
import type { Strike } from './strike';
import { mention } from '../mentions';

// The DM's side of a shot, in figures. None of it is for the players.

function blastText({ damage, radiusFt, caught, killed }: Blast): string {
  const reach = radiusFt ? `within ${radiusFt} ft, save against breath for half` : 'to the firer';
  if (caught === 0) return radiusFt ? `${damage} damage ${reach}; the crew is clear` : 'no one is near it';
  if (!radiusFt) return `${damage} damage ${reach}${killed === null ? '' : killed ? ', who dies' : ', who lives'}`;
  return `${damage} damage ${reach}${killed === null ? '' : `; ${killed} of ${count(caught, 'man', 'men')} killed`}`;
}

function strikeText({ siege, wounds, explosion, burning, kindled, infected }: Strike): string {
  const sum = addUp(wounds);
  const parts = [
    wounds.length === 0 && pointsText(siege),
    wounds.length > 0 && `${sum} damage${wounds.length > 1 ? ` (${wounds.join(', ')})` : ''}`,
    explosion && `a blast of ${explosion.damage} within ${explosion.radiusFt} ft`,
    burning && `${burning.damage} more for ${count(burning.rounds, 'round')}`,
    kindled && 'sets it alight',
    infected && 'the wound is infected',
  ];
  return parts.filter(Boolean).join(', ');
}

export function shotText({ outcome, load, flash, blast, scatter, strike }: ShotResult, meant: Load): string {
  const mistake = load.charge === meant.charge ? '' : ` (${CHARGE[load.charge].toLowerCase()} by mischance)`;
  if (outcome === 'dud') return 'is a dud: powder is inert here';
  if (outcome === 'misfire') return flash ? `flashes in the pan: ${flash} damage to the gunner` : 'misfires';
  if (blast) return `bursts${mistake}: ${blastText(blast)}`;
  if (strike) return `hits${mistake}: ${strikeText(strike)}`;
  return `misses${mistake}${scatter ? `: ${scatter.yards} yd ${DIRECTIONS[scatter.direction - 1]}` : ''}`;
}

const MOST_SPELLED = 12;
const MOST_EVENTS = 3;

function woundsOn(firings: Firing[]): string {
  const wounds = firings.flatMap(({ results }) => results.flatMap(({ strike }) => strike?.wounds ?? []));
  if (wounds.length === 0) return '';
  return wounds.length > MOST_SPELLED ? `${addUp(wounds)} damage in all` : `${wounds.join(', ')} damage`;
}

/** Each hit's damage and, where they went to several, to whom: the DM may keep hit points elsewhere. */
function woundsText(firings: Firing[]): string {
  const byTarget = [...groupBy(firings, ({ target }) => target.id).values()];
  const parts = byTarget.flatMap((group) => {
    const wounds = woundsOn(group);
    return !wounds ? [] : byTarget.length > 1 ? `${wounds} to ${group[0].target.written}` : wounds;
  });
  return parts.length ? ` (${parts.join('; ')})` : '';
}

/** Counts the plain hits and misses, and spells out whatever the DM must act on. */
function firingsText(firings: Firing[]): string {
  const shots = firings.flatMap(({ spec, results, load }) =>
    results.map((shot) => ({ shot, text: `${mention(spec.gun)} ${shotText(shot, load)}.` })),
  );
  if (firings.length === 1 && shots.length <= MOST_SPELLED / 2) return shots.map(({ text }) => text).join(' ');
  const tally = (outcome: ShotResult['outcome'], one: string, many?: string): string[] => {
    const amount = shots.filter(({ shot }) => shot.outcome === outcome).length;
    return amount ? [count(amount, one, many)] : [];
  };
  const hits = tally('hit', 'hit').map((text) => text + woundsText(firings));
  const counts = [...hits, ...tally('miss', 'miss', 'misses'), ...tally('misfire', 'misfire')];
  const bursts = tally('burst', 'burst');
  const summary = [
    ...counts,
    ...bursts,
    ...tally('dud', 'dud, since powder is inert here', 'duds, since powder is inert here'),
  ];
  const notable = shots.filter(
    ({ shot }) => shot.blast || shot.flash || shot.strike?.explosion || shot.strike?.infected,
  );
  const more = notable.length > MOST_EVENTS ? [`The workings have ${notable.length - MOST_EVENTS} more.`] : [];
  const spelled = notable.slice(0, MOST_EVENTS).map(({ text }) => text);
  return [...(summary.length ? [`${list(summary)}.`] : []), ...spelled, ...more].join(' ');
}

/** Each person's and troop's shots apart, and each side's guns together. */
export function volleyText(firings: Firing[]): string {
  const groups = [...groupBy(firings, ({ by, foe }) => by?.id ?? foe).values()];
  const texts = groups.map((group) => {
    const [{ by, foe }] = group;
    const who = by?.written ?? (groups.length > 1 ? (foe ? 'The enemy’s guns' : 'Our guns') : '');
    return (who && `${who}: `) + firingsText(group);
  });
  return texts.join(' ');
}
