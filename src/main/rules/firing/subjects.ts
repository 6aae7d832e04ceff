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

const LISTED = new Set(Object.values(STRUCTURES).map(({ name }) => name));

export const hasArticle = (name: string): boolean => /^(the|an?) /i.test(name);

export const spokenName = ({ gun }: GunSpec): string => mention(gun, 'spoken');

/** A `common` name takes an article whatever its case, as a structure's or a troop's does. */
export function spokenAs(name: string, common: boolean): string {
  if (LISTED.has(name)) return `the ${name.toLowerCase()}`;
  if (hasArticle(name) || /^(one|another) of /i.test(name)) return name.charAt(0).toLowerCase() + name.slice(1);
  return common || name === name.toLowerCase() ? `the ${name}` : name;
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
