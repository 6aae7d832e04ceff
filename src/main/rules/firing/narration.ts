import { capital, count, spelled } from '../../../shared/format';
import { groupBy, sumOf } from '../../../shared/lists';
import type { Target, TargetFacts } from '../../../shared/model/target';
import { isFirePot } from '../../../shared/terms';
import { weaponKind } from '../../../shared/weapon-kinds';
import { figure } from '../figures';
import type { GunSpec } from '../gun-spec';
import { engineVoice, engineVolley } from '../lore/engine-phrases';
import { STRUCTURES } from '../rulebook/structures';
import * as PHRASES from './phrases';
import type { ShotResult } from './shot';
import { isDown } from './targets';
import { mention } from '../mentions';

/** All that one gun did in a volley. */
export interface Firing {
  spec: GunSpec;
  /** As it stands afterwards. */
  target: Pick<Target, 'id' | 'kind' | 'name'> & Partial<Pick<TargetFacts, 'material' | 'count' | 'gunId'>>;
  placed: boolean;
  results: ShotResult[];
}

/** A target that the volley touched, and how many it brought down. */
export interface Toll {
  target: Target;
  felled: number;
}

/** Past this, guns are counted and not named. */
const MOST_NAMED = 3;
const LISTED = new Set(Object.values(STRUCTURES).map(({ name }) => name));

export const hasArticle = (name: string): boolean => /^(the|an?) /i.test(name);

export const spokenName = ({ gun }: GunSpec): string => mention(gun, 'spoken');

const gunsOf = (firings: Firing[]): { id: string }[] => firings.map(({ spec }) => spec.gun);

export function spokenTarget({ kind, name, count: many = 1, gunId }: Omit<Firing['target'], 'id'>): string {
  if (kind === 'gun' && gunId) return mention({ id: gunId }, 'spoken');
  if (LISTED.has(name)) return `the ${name.toLowerCase()}`;
  const common = kind === 'structure' || many > 1 || name === name.toLowerCase();
  if (hasArticle(name)) return name.charAt(0).toLowerCase() + name.slice(1);
  return common ? `the ${name}` : name;
}

export function phrase(choices: readonly string[], turn: number, words: Record<string, string> = {}): string {
  return (choices[turn % choices.length] ?? '').replace(/\{(\w+)\}/g, (_, key: string) => words[key] ?? '');
}

function stuffOf({ kind, material }: Firing['target']): keyof typeof PHRASES.BATTERS {
  if (kind === 'gun') return 'gun';
  return material === 'wood' || material === 'earth' ? material : 'stone';
}

function voiceOf({ spec, placed, results }: Firing): string[] {
  const { usedOnce, crewed } = weaponKind(spec.pattern);
  const engine = engineVoice(spec, results[0]?.load);
  if (engine) return engine;
  if (usedOnce) return placed ? PHRASES.VOICE.placed : PHRASES.VOICE.thrown;
  if (figure(spec, 'barrels') > 1 || results.length > 1) return PHRASES.VOICE.many;
  return crewed ? PHRASES.VOICE.great : PHRASES.VOICE.light;
}

const flew = ({ outcome }: ShotResult): boolean => outcome === 'hit' || outcome === 'miss';
const hitsOf = (firings: Firing[]): ShotResult[] =>
  firings.flatMap(({ results }) => results.filter((shot) => shot.strike));

const harmless = (firings: Firing[]): boolean =>
  !hitsOf(firings).some(({ strike }) => strike?.siege || strike?.wounds.length);

function effectOn(firings: [Firing, ...Firing[]], turn: number): string {
  const [{ target, spec }] = firings;
  const words = { target: spokenTarget(target) };
  if (hitsOf(firings).every(({ load }) => isFirePot(load.shot))) return phrase(PHRASES.ENGULFS, turn, words);
  if (target.kind === 'creature') {
    return phrase(weaponKind(spec.pattern).usedOnce ? PHRASES.ENGULFS : PHRASES.WOUNDS, turn, words);
  }
  return phrase(harmless(firings) ? PHRASES.GLANCES : PHRASES.BATTERS[stuffOf(target)], turn, words);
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
  if (struck.length === 0) return [opening, phrase(PHRASES.ALL_MISS, turn)];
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

function failures(firings: Firing[], turn: number): string[] {
  const kinds: [(shot: ShotResult) => boolean, string[], string[]][] = [
    [({ outcome }) => outcome === 'dud', PHRASES.DUDS, ['{guns} stay silent.']],
    [({ outcome, flash }) => outcome === 'misfire' && !flash, PHRASES.MISFIRES, PHRASES.MANY_MISFIRES],
    [({ flash }) => !!flash, PHRASES.FLASHES, ['{guns} flare in their firers’ faces.']],
    [({ outcome }) => outcome === 'burst', PHRASES.BURSTS, PHRASES.MANY_BURSTS],
  ];
  const sentences = kinds.flatMap(([befell, one, many]) => {
    const failed = firings.filter(({ results }) => results.some(befell));
    const form = failed.length > MOST_NAMED ? 'count' : firings.length > MOST_NAMED ? 'roll' : 'spoken';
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

export function tollText({ target, felled }: Toll, turn: number): string[] {
  const name = spokenTarget(target);
  if (felled === 0) return [];
  if (target.kind !== 'creature') return [phrase(PHRASES.BREACHES[stuffOf(target)], turn, { target: name })];
  if (target.count === 1) return [`${name} goes down.`];
  if (isDown(target)) return [`none of ${name} is left standing.`];
  return [`${spelled(felled)} of ${name} ${phrase(felled === 1 ? PHRASES.FALLS : PHRASES.FALL, turn)}.`];
}

/** The line to read aloud. `turn` picks among the phrases, so that changing a die keeps the rest of the wording. */
export function narrate(firings: Firing[], tolls: Toll[], turn: number): string {
  const fired = firings.filter(({ results }) => results.some(flew));
  const strikes = hitsOf(fired).map(({ strike }) => strike);
  const sentences = [
    ...(fired.length > 1 ? manyGuns(fired, tolls, turn) : fired.map((firing) => oneGun(firing, turn))),
    ...(hitsOf(fired).some(({ strike, load }) => strike?.explosion && load.shot === 'hollow')
      ? ['The shot explodes!']
      : []),
    ...(strikes.some((strike) => strike?.kindled) ? ['Flames take hold of the wood.'] : []),
    ...tolls.flatMap((toll) => tollText(toll, turn)).slice(0, MOST_NAMED),
    ...failures(firings, turn),
  ];
  return sentences.map(capital).join(' ');
}
