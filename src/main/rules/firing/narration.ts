import { capital, count, spelled } from '../../../shared/format';
import { groupBy, sumOf } from '../../../shared/lists';
import { isFirePot } from '../../../shared/terms';
import { weaponKind } from '../../../shared/weapon-kinds';
import { figure } from '../figures';
import { engineVoice, engineVolley } from '../lore/engine-phrases';
import { mention } from '../mentions';
import * as PHRASES from './phrases';
import type { ShotResult } from './shot';
import { flown, gunsOf, hitsOf, spokenName, type Firing, type Subject, type Toll } from './subjects';
import { backfired, firesOf, MOST_NAMES, struckBy, summary, type Tale, ofTroops } from './summary';

type Firings = [Firing, ...Firing[]];

/** Past this, guns are counted and not named. */
const MOST_NAMED = 3;
/** Past this, those who are hit are left to the table. */
const MOST_TOLD = 8;
/** What a DM can read out before the table stops listening. */
const [MOST_SENTENCES, MOST_WORDS] = [4, 70];

export function phrase(choices: readonly string[], turn: number, words: Record<string, string> = {}): string {
  return (choices[turn % choices.length] ?? '').replace(/\{(\w+)\}/g, (_, key: string) => words[key] ?? '');
}

/** Puts a few words before the first of these sentences. */
export function led(lead: string, [first, ...rest]: string[]): string[] {
  return first ? [`${lead}, ${first.charAt(0).toLowerCase()}${first.slice(1)}`, ...rest] : [];
}

function voiceOf({ spec, placed, results }: Firing): string[] {
  const { usedOnce, crewed } = weaponKind(spec.pattern);
  const engine = engineVoice(spec, results[0]?.load);
  if (engine) return engine;
  if (usedOnce) return placed ? PHRASES.VOICE.placed : PHRASES.VOICE.thrown;
  if (figure(spec, 'barrels') > 1 || results.length > 1) return PHRASES.VOICE.many;
  return crewed ? PHRASES.VOICE.great : PHRASES.VOICE.light;
}

const harmless = (firings: Firing[]): boolean =>
  !hitsOf(firings).some(({ strike }) => strike?.siege || strike?.wounds.length);

function effectOn(firings: Firings, turn: number): string {
  const [{ target, spec }] = firings;
  const words = { target: target.spoken };
  if (hitsOf(firings).every(({ load }) => isFirePot(load.shot))) return phrase(PHRASES.ENGULFS, turn, words);
  if (target.stuff === 'flesh') {
    return phrase(weaponKind(spec.pattern).usedOnce ? PHRASES.ENGULFS : PHRASES.WOUNDS, turn, words);
  }
  return phrase(harmless(firings) ? PHRASES.GLANCES : PHRASES.BATTERS[target.stuff], turn, words);
}

function oneGun(firing: Firing, turn: number): string {
  const opening = `${spokenName(firing.spec)} ${phrase(voiceOf(firing), turn)}`;
  if (hitsOf([firing]).length) return `${opening}, ${harmless([firing]) ? 'but' : 'and'} ${effectOn([firing], turn)}.`;
  const scatter = firing.results.find((shot) => shot.scatter)?.scatter;
  if (!scatter) return `${opening}, but ${phrase(PHRASES.MISSES, turn)}.`;
  const what = weaponKind(firing.spec.pattern).usedOnce ? 'it' : 'the shot';
  return `${opening}, but ${what} lands ${count(scatter.yards, 'yard')} ${PHRASES.DIRECTIONS[scatter.direction - 1]}.`;
}

function manyGuns(firings: Firing[], tolls: Toll[], turn: number): string[] {
  const opening = phrase(engineVolley(firings) ?? PHRASES.VOLLEY, turn, { guns: mention(gunsOf(firings), 'count') });
  const struck = [...groupBy(firings, ({ target }) => target.id).values()].filter((group) => hitsOf(group).length > 0);
  if (struck.length === 0) return [opening, `${phrase(PHRASES.ALL_MISS, turn)}.`];
  // Where something fell, its fall is told and the hits go without saying.
  const standing = struck.filter(([{ target }]) => !tolls.some((toll) => toll.target.id === target.id && toll.felled));
  const sentences = standing.slice(0, MOST_NAMED).map((group, index) => {
    const hits = hitsOf(group).length;
    const effect = effectOn(group, turn + index);
    return struck.length > 1 || hits === 1
      ? `${effect}.`
      : `${spelled(hits)} shots ${phrase(PHRASES.LAND, turn)}, ${harmless(group) ? 'but' : 'and'} ${effect}.`;
  });
  return [opening, ...sentences];
}

/** One person's shots at one target. */
function oneShooter(who: string, firing: Firing, turn: number): string {
  const { spec, target, placed, felled, intoMelee } = firing;
  const gun = spokenName(spec);
  const { usedOnce } = weaponKind(spec.pattern);
  const deed = usedOnce ? `${placed ? 'sets' : 'throws'} ${gun}` : phrase(PHRASES.SHOOTS, turn, { gun });
  const opening = `${who} ${deed} ${intoMelee ? 'into the melee' : `${placed ? 'against' : 'at'} ${target.spoken}`}`;
  if (hitsOf([firing]).length === 0) return `${opening}, but ${usedOnce ? 'misses' : phrase(PHRASES.MISSES, turn)}.`;
  if (target.stuff !== 'flesh') return `${opening}, ${harmless([firing]) ? 'but' : 'and'} ${effectOn([firing], turn)}.`;
  const hit = intoMelee ? `${opening}, and hits ${target.many ? 'one of ' : ''}${target.spoken}` : opening;
  if (felled === 0) return intoMelee ? `${hit}.` : `${hit}, ${phrase(PHRASES.STRIKES, turn)}.`;
  const falls = phrase(felled === 1 ? PHRASES.FALLS : PHRASES.FALL, turn);
  return `${hit}, ${target.many && !intoMelee ? `and ${spelled(felled)} of them` : 'who'} ${falls}.`;
}

function troopVolley(troop: Subject, firings: Firing[], turn: number): string {
  const opening = phrase(PHRASES.TROOP_VOLLEY, turn, { who: troop.spoken });
  if (hitsOf(firings).length === 0) return `${opening}, but ${phrase(PHRASES.ALL_MISS, turn)}.`;
  return `${opening}, hitting ${struckBy(firings, MOST_TOLD)}.`;
}

export function failures(firings: Firing[], turn: number): string[] {
  const kinds: [(shot: ShotResult) => boolean, string[], string[]][] = [
    [({ outcome }) => outcome === 'dud', PHRASES.DUDS, ['{guns} stay silent.']],
    [({ outcome, flash }) => outcome === 'misfire' && !flash, PHRASES.MISFIRES, PHRASES.MANY_MISFIRES],
    [({ flash }) => !!flash, PHRASES.FLASHES, ['{guns} flare in their firers’ faces.']],
    [({ outcome }) => outcome === 'burst', PHRASES.BURSTS, PHRASES.MANY_BURSTS],
  ];
  const sentences = kinds.flatMap(([befell, one, many]) => {
    const failed = firings.filter(({ results }) => results.some(befell));
    const counted = failed.length > MOST_NAMED || ofTroops(failed);
    const form = counted ? 'count' : firings.length > MOST_NAMED ? 'roll' : 'spoken';
    const guns = mention(gunsOf(failed), form);
    return failed.length === 0 ? [] : phrase(failed.length === 1 ? one : many, turn, { gun: guns, guns });
  });
  const killed = sumOf(
    firings.flatMap(({ results }) => results),
    ({ blast }) => blast?.killed ?? 0,
  );
  const dead = phrase(killed === 1 ? PHRASES.ONE_DEAD : PHRASES.MANY_DEAD, turn, { men: `${spelled(killed)} men` });
  return killed ? [...sentences, dead] : sentences;
}

export function tollText({ target, felled, down }: Toll, turn: number): string[] {
  const name = target.spoken;
  // A ship's end is told with the dice for it.
  if (felled === 0 || target.stuff === 'hull') return [];
  if (target.stuff !== 'flesh') return [phrase(PHRASES.BREACHES[target.stuff], turn, { target: name })];
  if (!target.many) return [`${name} goes down.`];
  if (down) return [`none of ${name} is left standing.`];
  return [`${spelled(felled)} of ${name} ${phrase(felled === 1 ? PHRASES.FALLS : PHRASES.FALL, turn)}.`];
}

/** Whether each shot is told by itself, and with it the fall of whomever it strikes. */
const toldSingly = (group: Firings): boolean => !!group[0].by && gunsOf(flown(group)).length === 1;

/** What flew from one person, one troop, or one side's guns. */
function shotsOf(group: Firings, tolls: Toll[], turn: number): string[] {
  const [{ by }] = group;
  const fired = flown(group);
  if (fired.length === 0) return [];
  if (!by) return gunsOf(fired).length > 1 ? manyGuns(fired, tolls, turn) : fired.map((one) => oneGun(one, turn));
  if (!toldSingly(group)) return [troopVolley(by, fired, turn)];
  return fired.map((one, index) => oneShooter(by.many ? `one of ${by.spoken}` : by.spoken, one, turn + index));
}

/** A sentence or more for each who fired, each who fell and each way in which a gun failed. */
function inFull({ firings, tolls, ownTolls, turn, twoSided }: Tale): string[] {
  const groups = [...groupBy(firings, ({ by, foe }) => by?.id ?? foe).values()];
  const sided = ([{ by, foe }]: Firings, sentences: string[]): string[] =>
    twoSided && !by ? led(PHRASES.SIDES[foe ? 'foe' : 'ours'], sentences) : sentences;
  const told = groups.filter(toldSingly).flat();
  const untold = tolls.map((toll) => {
    const fell = told.filter(({ target }) => target.id === toll.target.id && target.stuff === 'flesh');
    return { ...toll, felled: toll.felled - sumOf(fell, ({ felled }) => felled) };
  });
  return [
    ...groups.flatMap((group, index) => sided(group, shotsOf(group, tolls, turn + index))),
    ...firesOf(firings).map((words) => `${words}!`),
    ...untold.flatMap((toll) => tollText(toll, turn)),
    ...groups.flatMap((group) => {
      const [{ by }] = group;
      const failed = failures(group, turn);
      return by ? led(`${by.many ? 'among' : 'in the hands of'} ${by.spoken}`, failed) : sided(group, failed);
    }),
    ...backfired(firings, ownTolls, MOST_NAMED).map((words) => `${words}.`),
  ];
}

const fits = (sentences: string[]): boolean =>
  sentences.length <= MOST_SENTENCES && sumOf(sentences, (one) => one.split(' ').length) <= MOST_WORDS;

/**
 * The line to read aloud: the fullest telling that is short enough. `turn` picks among the phrases, so that changing a
 * die keeps the rest of the wording. `twoSided` says whose guns each sentence is about.
 */
export function narrate(
  firings: Firing[],
  tolls: Toll[],
  turn: number,
  twoSided = false,
  ownTolls: Toll[] = [],
): string {
  const tale = { firings, tolls, ownTolls, turn, twoSided };
  const shooters = new Set(flown(firings).map(({ by, foe }) => by?.id ?? foe));
  let most = MOST_NAMES;
  let sentences = shooters.size > MOST_SENTENCES ? summary(tale, most--) : inFull(tale);
  while (most > 0 && !fits(sentences)) sentences = summary(tale, most--);
  return sentences.map(capital).join(' ');
}
