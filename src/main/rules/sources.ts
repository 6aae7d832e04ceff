import type { Provenance } from '../../shared/totals';

export const DRAGON_60: Provenance = { kind: 'published', source: 'Dragon #60' };
export const DRAGON_70: Provenance = { kind: 'published', source: 'Dragon #70' };
export const DMG: Provenance = { kind: 'published', source: 'DMG' };
export const PHB: Provenance = { kind: 'published', source: 'PHB' };
export const MONSTER_MANUAL: Provenance = { kind: 'published', source: 'Monster Manual' };
export const BOOT_HILL: Provenance = { kind: 'published', source: 'Boot Hill' };
export const BLOG: Provenance = { kind: 'published', source: 'fluiddruid.blog' };
export const HOUSE: Provenance = { kind: 'house', source: 'Linstock' };
export const CAMPAIGN: Provenance = { kind: 'house', source: 'This campaign' };
export const DM: Provenance = { kind: 'house', source: 'The DM' };

export function ruling(source: string): Provenance {
  return { kind: 'ruling', source };
}
