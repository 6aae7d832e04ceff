import { list, spelled } from '../../../shared/format';
import { groupBy, sumOf } from '../../../shared/lists';
import { mention } from '../mentions';
import { ALL_MISS, SIDES } from './phrases';
import type { ShotResult } from './shot';
import { doing, flown, foremost, gunsOf, hitsOf, inBrief, type Firing, type Subject, type Toll } from './subjects';

// A volley too large to tell shot by shot. Each side has a sentence for what it hit, and one for what went wrong.
// `most` is how many names a list may have.

export interface Tale {
  firings: Firing[];
  /** What the shots cost their targets, and what bursts and flashes cost those who fired. */
  tolls: Toll[];
  ownTolls: Toll[];
  turn: number;
  twoSided: boolean;
}

/** In the fullest summary, which alone tells who missed. */
export const MOST_NAMES = 6;
/** Past this, guns are counted and not named. */
const MOST_GUNS_NAMED = 2;

const resultsOf = (firings: Firing[]): ShotResult[] => firings.flatMap(({ results }) => results);
const hitting = (firings: Firing[]): Firing[] => firings.filter(({ results }) => results.some(({ strike }) => strike));

/** A troop's guns are counted, since “the arquebus” would be the only one that it had. */
export const ofTroops = (firings: Firing[]): boolean => firings.some(({ by }) => by?.many);

function gunsIn(firings: Firing[]): Subject[] {
  const guns = gunsOf(firings);
  if (!firings[0]) return [];
  const spoken = mention(guns, guns.length > MOST_GUNS_NAMED || ofTroops(firings) ? 'count' : 'roll');
  return [{ id: spoken, spoken, written: spoken, stuff: 'gun', many: guns.length > 1, foe: firings[0].foe }];
}

/** People and troops by name, and guns with their crews together. */
function shootersOf(firings: Firing[]): Subject[] {
  return [...firings.flatMap(({ by }) => by ?? []), ...gunsIn(firings.filter(({ by }) => !by))];
}

/** `Odo twice and the orcs once`. Namesakes are one target. */
export function struckBy(firings: Firing[], most: number): string {
  const struck = [...groupBy(hitting(firings), ({ target }) => target.spoken)];
  if (foremost(struck, most).length < struck.length)
    return inBrief(
      struck.map(([, [{ target }]]) => target),
      most,
    );
  // Beside “Odo twice”, a bare name would seem to share his count.
  const once = struck.some(([, like]) => hitsOf(like).length > 1) ? ' once' : '';
  const times = (hits: number): string => (hits === 1 ? once : hits === 2 ? ' twice' : ` ${spelled(hits)} times`);
  return list(struck.map(([name, like]) => name + times(hitsOf(like).length)));
}

/** Who hit whom. Those who hit the same targets share a clause, and past `most` clauses all do. */
function shotsText(fired: Firing[], turn: number, most: number): string {
  const hits = hitting(fired);
  if (hits.length === 0) return `${doing(shootersOf(fired), ['fires', 'fire'], most)}, but ${ALL_MISS[turn % 2]}`;
  const whose = ({ by, target }: Firing): string => by?.spoken ?? target.id;
  const targetsOf = (own: Firing[]): string => [...new Set(own.map(({ target }) => target.spoken))].sort().join();
  const byShooter = groupBy(hits, whose);
  const alike = [...groupBy(byShooter.values(), targetsOf).values()].map((like) => like.flat());
  const clauses = (alike.length > most ? [hits] : alike).map(
    (like) => `${doing(shootersOf(like), ['hits', 'hit'], most)} ${struckBy(like, most)}`,
  );
  const missed = fired.flatMap((one) => (one.by && !byShooter.has(whose(one)) ? one.by : []));
  const misses = missed.length > 0 && most >= MOST_NAMES ? `, while ${doing(missed, ['misses', 'miss'], most)}` : '';
  return (
    clauses.map((clause, at) => (at > 0 && at === clauses.length - 1 ? `and ${clause}` : clause)).join(', ') + misses
  );
}

/** `Odo, three of the orcs and nine others`. The lone are named first. */
function fallenText(tolls: Toll[], most: number): string {
  const namesakes = [...groupBy(tolls, ({ target }) => target.spoken).values()]
    .map((like) => ({ ...like[0].target, felled: sumOf(like, ({ felled }) => felled) }))
    .sort((a, b) => Number(a.many) - Number(b.many));
  const named = foremost(namesakes, most);
  const others = sumOf(tolls, ({ felled }) => felled) - sumOf(named, ({ many, felled }) => (many ? felled : 1));
  return list([
    ...named.map(({ spoken, many, felled }) => (many ? `${spelled(felled)} of ${spoken}` : spoken)),
    ...(others > 0 ? [`${spelled(others)} ${others > 1 ? 'others' : 'other'}`] : []),
  ]);
}

export function firesOf(firings: Firing[]): string[] {
  const hits = hitsOf(firings);
  return [
    ...(hits.some(({ strike, load }) => strike?.explosion && load.shot === 'hollow') ? ['the shot explodes'] : []),
    ...(hits.some(({ strike }) => strike?.kindled) ? ['flames take hold of the wood'] : []),
  ];
}

/** A ship's end is told with the dice for it. */
function fallsOf(tolls: Toll[], most: number): string[] {
  const of = (...stuffs: Subject['stuff'][]): Toll[] =>
    tolls.filter(({ target, felled }) => felled > 0 && stuffs.includes(target.stuff));
  const befalls = (some: Toll[], verbs: [string, string]): string[] =>
    some.length > 0
      ? [
          doing(
            some.map(({ target }) => target),
            verbs,
            most,
          ),
        ]
      : [];
  const men = sumOf(of('flesh'), ({ felled }) => felled);
  return [
    ...(men > 0 ? [`${fallenText(of('flesh'), most)} ${men > 1 ? 'fall' : 'falls'}`] : []),
    ...befalls(of('gun'), ['is smashed', 'are smashed']),
    ...befalls(of('wood', 'earth', 'stone'), ['comes crashing down', 'come crashing down']),
  ];
}

/** Those whom their own guns brought down, in words that no one takes for the other side's work. */
export function backfired(firings: Firing[], ownTolls: Toll[], most: number): string[] {
  const fallen = ownTolls.filter(({ felled }) => felled > 0);
  if (fallen.length === 0) return [];
  const bursts = resultsOf(firings).filter(({ blast }) => blast).length;
  return [`the ${bursts > 1 ? 'blasts fell' : bursts ? 'blast fells' : 'flash fells'} ${fallenText(fallen, most)}`];
}

const FAILURES: [(shot: ShotResult) => boolean, [string, string]][] = [
  [({ outcome }) => outcome === 'dud' || outcome === 'misfire', ['fails to fire', 'fail to fire']],
  [({ outcome }) => outcome === 'burst', ['bursts', 'burst']],
];

/** What went wrong on one side, and whom it cost. */
function failuresText(firings: Firing[], ownTolls: Toll[], where: string, most: number): string[] {
  const failing = FAILURES.map(([befell]) => firings.filter(({ results }) => results.some(befell)));
  const failed = FAILURES.flatMap(([, verbs], at) => (failing[at]?.length ? doing(gunsIn(failing[at]), verbs) : []));
  if (failed.length === 0) return [];
  const [by, ...others] = shootersOf(failing.flat());
  const own =
    by?.stuff === 'flesh' && others.every(({ id, spoken }) => (by.many ? spoken === by.spoken : id === by.id));
  const lead = own ? `${by.many ? 'among' : 'in the hands of'} ${by.spoken}, ` : where;
  const killed = sumOf(resultsOf(firings), ({ blast }) => blast?.killed ?? 0);
  const dead = killed === 0 ? [] : [killed > 1 ? `${spelled(killed)} men lie dead` : 'one man lies dead'];
  const costs = [...backfired(firings, ownTolls, most), ...dead];
  return [`${lead}${[list(failed), ...(costs.length > 0 ? [list(costs)] : [])].join('; ')}.`];
}

/** At most four sentences. */
export function summary({ firings, tolls, ownTolls, turn, twoSided }: Tale, most: number): string[] {
  const sides = [...groupBy(firings, ({ foe }) => foe)];
  const shooting = new Set(flown(firings).map(({ foe }) => foe));
  return sides.flatMap(([foe, own], index) => {
    const side = twoSided ? `${SIDES[foe ? 'foe' : 'ours']}, ` : '';
    const fired = flown(own);
    const where = twoSided && fired.length > 0 ? `in ${foe ? 'the enemy’s' : 'your'} own ranks, ` : side;
    const failures = failuresText(
      own,
      ownTolls.filter(({ target }) => target.foe === foe),
      where,
      most,
    );
    if (fired.length === 0) return failures;
    // A shot into a melee may fell a friend, whose fall must be told even if the other side did not fire.
    const felled = tolls.filter(({ target }) => shooting.size === 1 || target.foe !== foe);
    const outcomes = [...firesOf(fired), ...fallsOf(felled, most)];
    const shots = side + shotsText(fired, turn + index, most);
    const told = sides.length > 1 ? [[shots, ...outcomes].join('; ')] : [shots, outcomes.join('; ')];
    return [...told.flatMap((words) => (words ? `${words}.` : [])), ...failures];
  });
}
