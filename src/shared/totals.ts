export type Kind = 'published' | 'ruling' | 'house';

/** Where a number comes from. */
export interface Provenance {
  kind: Kind;
  source: string;
}

export const CHANGED_BY = { campaign: 'This campaign', dm: 'The DM' };

/** Such a figure is marked even where sources are not shown. */
export function isChanged({ source }: Provenance): boolean {
  return source === CHANGED_BY.campaign || source === CHANGED_BY.dm;
}

export interface Term extends Provenance {
  label: string;
  value: number;
  /** Multiplies what comes before it. Other terms add. */
  times?: boolean;
}

/** A number that can explain itself. */
export interface Total {
  value: number;
  terms: Term[];
}

/** A sum of money that can explain itself. The terms are in gold pieces, as the tables are. */
export interface Cost {
  cp: number;
  terms: Term[];
}

/** The keys of the figures that are needed at the table, which every gun has and shows first. */
export const LEADING_FIGURES = ['damageSM', 'damageL', 'range', 'rate'];

/** One figure of a gun or pattern, ready to show. */
export interface Stat extends Provenance {
  key: string;
  label: string;
  text: string;
  /** Smaller print beside the text, such as the dice of a damage range. */
  aside?: string;
  overridden?: boolean;
  terms?: Term[];
}
