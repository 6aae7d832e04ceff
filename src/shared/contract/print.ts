import { z } from 'zod';
import { LIMITS } from '../limits';
import { audience, id, whole } from '../model/fields';
import { printerName, printSettingsSchema, type PrintSettings } from '../model/printing';
import type { PaperDocument } from '../paper';
import { call } from './call';

export const REFERENCE_SECTIONS = {
  guns: 'Tables of guns',
  firing: 'Firing steps',
  bursting: 'Bursting',
  misfires: 'Misfires',
  loads: 'Loads',
  field: 'In the field',
  reloading: 'Reloading by crew',
  hitting: 'Hitting',
  structures: 'Structures',
  wear: 'Wear and flaws',
  prices: 'Powder and prices',
} as const;
export type ReferenceSection = keyof typeof REFERENCE_SECTIONS;
export const ALL_SECTIONS = Object.keys(REFERENCE_SECTIONS) as ReferenceSection[];

const subjectSchema = z.discriminatedUnion('of', [
  z.object({ of: z.literal('armory') }),
  z.object({ of: z.literal('guns'), ids: z.array(id) }),
  z.object({ of: z.literal('battery'), id }),
  z.object({ of: z.literal('patterns'), ids: z.array(id) }),
  z.object({ of: z.literal('blank'), count: whole(1, LIMITS.cards) }),
]);
export type Subject = z.infer<typeof subjectSchema>;

const CARD_STAGES = ['now', 'seen', 'tried', 'known', 'all'] as const;

export const cardsSchema = z
  .object({
    kind: z.literal('cards'),
    subject: subjectSchema,
    audience: audience.or(z.literal('unidentified')).default('players'),
    /** Of the players' cards. A gun that is chosen is printed at it, and any other at no more than its own. */
    stage: z.enum(CARD_STAGES).default('now'),
    /** Leaves out the cards that are as they were last printed. */
    changedOnly: z.boolean().default(false),
  })
  .transform(({ audience, ...order }) =>
    audience === 'unidentified'
      ? { ...order, audience: 'players' as const, stage: 'seen' as const }
      : { ...order, audience },
  );
export type CardsOrder = z.infer<typeof cardsSchema>;

const orderSchema = z.discriminatedUnion('kind', [
  cardsSchema,
  z.object({ kind: z.literal('reference'), sections: z.array(z.enum(ALL_SECTIONS)).default(ALL_SECTIONS) }),
  z.object({ kind: z.literal('record'), batteryId: id, audience }),
  z.object({ kind: z.literal('platform'), id, audience }),
  z.object({ kind: z.literal('roster'), audience }),
  z.object({ kind: z.literal('alignment') }),
]);
/** What the DM asks the print shop for. */
export type Order = z.infer<typeof orderSchema>;

export interface Preview {
  document: PaperDocument;
  /** The cards or guns of the whole job, and how many of them the preview holds. */
  total: number;
  shown: number;
  /** For the DM: how many guns were left out, and why. Empty if none was. */
  leftOut: string;
}

export interface Printer {
  /** As the system knows it. */
  name: string;
  label: string;
}

export const printCalls = {
  'print.settings': call().returns<PrintSettings>(),
  'print.remember': call(printSettingsSchema.shape).returns(),
  'print.preview': call({ order: orderSchema }).returns<Preview>(),
  'print.pdf': call({ order: orderSchema }).returns<{ path: string; leftOut: string }>(),
  'print.printers': call().returns<Printer[]>(),
  'print.send': call({ order: orderSchema, printer: printerName, copies: whole(1, 99).default(1) }).returns(),
  'print.png': call({ order: cardsSchema }).returns<{ path: string }>(),
  'print.rpgCards': call({ order: cardsSchema }).returns<{ path: string; leftOut: string }>(),
  /** Puts the stat blocks on the clipboard. */
  'print.statBlock': call({ order: cardsSchema, markdown: z.boolean().default(false) }).returns<{
    text: string;
    leftOut: string;
  }>(),
};
