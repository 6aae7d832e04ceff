import { CHANGED_BY, isChanged, type Kind, type Provenance, type Stat, type Term } from '../../shared/totals';

export const DRAGON_60: Provenance = { kind: 'published', source: 'Dragon #60' };
export const DRAGON_70: Provenance = { kind: 'published', source: 'Dragon #70' };
export const DMG: Provenance = { kind: 'published', source: 'DMG' };
export const PHB: Provenance = { kind: 'published', source: 'PHB' };
export const MONSTER_MANUAL: Provenance = { kind: 'published', source: 'Monster Manual' };
export const BOOT_HILL: Provenance = { kind: 'published', source: 'Boot Hill' };
export const BLOG: Provenance = { kind: 'published', source: 'fluiddruid.blog' };
export const HOUSE: Provenance = { kind: 'house', source: 'Linstock' };
export const CAMPAIGN: Provenance = { kind: 'house', source: CHANGED_BY.campaign };
export const DM: Provenance = { kind: 'house', source: CHANGED_BY.dm };

export function ruling(source: string): Provenance {
  return { kind: 'ruling', source };
}

const FIRMEST_FIRST: Kind[] = ['published', 'ruling', 'house'];

/** A figure is only as published as the least published thing in it, and a change of the DM's outranks all. */
export function weakest(parts: readonly Provenance[]): Provenance {
  const rank = (part: Provenance): number =>
    isChanged(part) ? FIRMEST_FIRST.length : FIRMEST_FIRST.indexOf(part.kind);
  const { kind, source } = parts.reduce((a, b) => (rank(b) > rank(a) ? b : a), parts[0] ?? HOUSE);
  return { kind, source };
}

/** A figure that opens into its terms, and is as published as the weakest of them. */
export function statOf(key: string, label: string, text: string, terms: Term[]): Stat {
  return { key, label, text, terms, ...weakest(terms) };
}
