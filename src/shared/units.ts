export const CP_PER = { pp: 1000, gp: 200, ep: 100, sp: 10, cp: 1 } as const;
export const ROUNDS_PER_TURN = 10;
export const ROUNDS_PER_DAY = 24 * 60;
export const GP_WEIGHT_PER_LB = 10;
/** A game inch of range is ten feet indoors and ten yards outdoors. */
export const YARDS_PER_INCH = { indoors: 10 / 3, outdoors: 10 };
/** A blast's game inch is the same indoors and out. */
export const FEET_PER_BLAST_INCH = 10;

/** Money is kept in whole copper. */
export function copper(gp: number): number {
  return Math.round(gp * CP_PER.gp);
}

export function gold(cp: number): number {
  return cp / CP_PER.gp;
}

/** Powder, its ingredients and lead are kept in whole thousandths of a pound. */
export function millipounds(lb: number): number {
  return Math.round(lb * 1000);
}

export function pounds(mlb: number): number {
  return mlb / 1000;
}

export function clamp(value: number, least: number, most: number): number {
  return Math.min(most, Math.max(least, value));
}

/** To the nearest `1 / parts`. The nudge keeps a half such as 50 × 1.15 from falling short in binary. */
export function nearest(value: number, parts = 1): number {
  return Math.round(value * parts + 1e-9) / parts;
}
