import { list } from '../../../shared/format';
import { groupBy } from '../../../shared/lists';
import type { Load } from '../../../shared/model/load';
import type { Material } from '../../../shared/terms';
import type { GunSpec } from '../gun-spec';
import { mention } from '../mentions';
import { STRUCTURES } from '../rulebook/structures';
import type { ShotResult } from './shot';

// Who and what a volley's words are about.

export interface Subject {
  id: string;
  /** To read aloud: `the bandits`. */
  spoken: string;
  /** For the DM: `Bandits`. */
  written: string;
  stuff: 'flesh' | 'wood' | 'earth' | 'stone' | 'gun' | 'hull';
  /** It is several creatures. */
  many: boolean;
  foe: boolean;
}

/** All that one gun did to one target in a volley. */
export interface Firing {
  spec: GunSpec;
  /** As it was meant to be. */
  load: Load;
  /** The person or troop that fired it; null for a gun with its crew. */
  by: Subject | null;
  foe: boolean;
  target: Subject;
  placed: boolean;
  intoMelee: boolean;
  results: ShotResult[];
  /** How many of the target it brought down. */
  felled: number;
}

/** Something that was harmed, how many of it that brought down, and whether that was the last of them. */
export interface Toll {
  target: Subject;
  felled: number;
  down: boolean;
}

export const flew = ({ outcome }: ShotResult): boolean => outcome === 'hit' || outcome === 'miss';
export const flown = (firings: Firing[]): Firing[] => firings.filter(({ results }) => results.some(flew));

export const hitsOf = (firings: Firing[]): ShotResult[] =>
  firings.flatMap(({ results }) => results.filter((shot) => shot.strike));

export const gunsOf = (firings: Firing[]): { id: string }[] =>
  [...new Set(firings.map(({ spec }) => spec.gun.id))].map((id) => ({ id }));

const MOST_IN_BRIEF = 4;

const LISTED = new Set(Object.values(STRUCTURES).map(({ name }) => name));

export const hasArticle = (name: string): boolean => /^(the|an?) /i.test(name);

export const spokenName = ({ gun }: GunSpec): string => mention(gun, 'spoken');

/** A `common` name takes an article whatever its case, as a structure's or a troop's does. */
export function spokenAs(name: string, common: boolean): string {
  if (LISTED.has(name)) return `the ${name.toLowerCase()}`;
  if (hasArticle(name) || /^(one|another) of /i.test(name)) return name.charAt(0).toLowerCase() + name.slice(1);
  return common || name === name.toLowerCase() ? `the ${name}` : name;
}

/** The first `most`, or all where only one more would go unnamed. */
export const foremost = <Item>(items: Item[], most: number): Item[] =>
  items.length > most + 1 ? items.slice(0, most) : items;

function namesOf(subjects: Subject[], most: number): string[] {
  const namesakes = [...groupBy(subjects, ({ spoken }) => spoken).values()];
  const named = foremost(namesakes, most);
  // “The orcs” will do for two troops of that name, but “the orc” not for two orcs.
  const short = named.some(([first, ...rest]) => !first.many && rest.some(({ id }) => id !== first.id));
  return [...named.map(([{ spoken }]) => spoken), ...(short || named.length < namesakes.length ? ['others'] : [])];
}

/** Several in one breath, with namesakes said once: `Wren, the orcs and others`. */
export const inBrief = (subjects: Subject[], most = MOST_IN_BRIEF): string => list(namesOf(subjects, most));

/** As `inBrief`, with whichever of two verbs agrees. */
export function doing(subjects: Subject[], [one, several]: readonly [string, string], most = MOST_IN_BRIEF): string {
  const names = namesOf(subjects, most);
  return `${list(names)} ${names.length > 1 || subjects.some(({ many }) => many) ? several : one}`;
}

/** A name that only says what the thing is, as new parts and ships have. */
const PLAIN_NAME =
  /^((north|south|east|west|inner|outer|round|square|small|large|great|main|curtain|sea|water)[- ]?)*(wall|tower|keep|gate|gatehouse|palisade|rowboat|barge|galley|merchant|warship)$/i;

/** A structure, a part of a stronghold or a ship: `the west wall`, `Odo’s Tower`, `the King’s Pride`. */
export function spokenPlace(name: string, ship = false): string {
  return spokenAs(PLAIN_NAME.test(name) ? name.toLowerCase() : name, ship || !/['’]s /.test(name));
}

export function stuffOf(material: Material): Subject['stuff'] {
  return material === 'wood' || material === 'earth' ? material : 'stone';
}
