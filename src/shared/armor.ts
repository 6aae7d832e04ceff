import { number } from './format';

// Armor class is always stored descending. A campaign may have it typed and shown ascending.

export const ARMOR_SCALE = {
  descending: 'Descending, as in AD&D',
  osric: 'Ascending from 10, as in OSRIC',
  ose: 'Ascending, as in Old-School Essentials',
};
export type ArmorScale = keyof typeof ARMOR_SCALE;

const TURNS_ON = { osric: 20, ose: 19 };

/** From the stored armor class to the campaign's, and equally back again. */
export function rescaled(armorClass: number, scale: ArmorScale): number {
  return scale === 'descending' ? armorClass : TURNS_ON[scale] - armorClass;
}

/** Why a typed armor class is none, or null if it is one. */
export function armorFault(typed: number, scale: ArmorScale): string | null {
  if (Number.isInteger(typed) && Math.abs(rescaled(typed, scale)) <= 10) return null;
  const span = `Armor class runs from ${number(rescaled(10, scale))} to ${number(rescaled(-10, scale))}.`;
  return `${span} Rules has a switch between descending and ascending.`;
}
