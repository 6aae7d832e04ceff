import { z } from 'zod';
import { amount } from './fields';

export const PAPERS = ['a4', 'letter'] as const;
export const CARD_SIZES = ['poker', 'tarot', 'index'] as const;
export const SIDES = ['long-edge', 'short-edge', 'fold', 'fronts'] as const;

export const printerName = z.string().min(1, 'Choose a printer.').max(500);

const offset = amount(-10, 10);

/** Habits of this computer and its printer, which belong to no campaign. */
export const printSettingsSchema = z.object({
  paper: z.enum(PAPERS),
  cardSize: z.enum(CARD_SIZES),
  sides: z.enum(SIDES),
  cropMarks: z.boolean(),
  bleed: z.boolean(),
  lowInk: z.boolean(),
  /** Millimetres that the backs move right and down, seen from the back. */
  offsetX: offset,
  offsetY: offset,
  /** The one last printed to. */
  printer: printerName.optional(),
});
export type PrintSettings = z.infer<typeof printSettingsSchema>;

export function usualSettings(paper: PrintSettings['paper']): PrintSettings {
  const plain = { bleed: false, lowInk: false, offsetX: 0, offsetY: 0 };
  return { paper, cardSize: 'poker', sides: 'long-edge', cropMarks: true, ...plain };
}

/** A digest of one gun's card for one audience, as it was last printed. */
export const printedSchema = z.object({ id: z.string().max(120), digest: z.string().max(100) });
