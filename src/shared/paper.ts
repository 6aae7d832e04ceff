import type { GunLook } from './look';
import type { PrintSettings } from './model/printing';
import type { PlatformLook } from './platforms';
import type { Family } from './terms';

// A document is plain data. Main makes it, with any secret already gone, and renderer/paper lays it out.

export interface Figure {
  label: string;
  /** Empty for a space to write in. */
  text: string;
  aside?: string;
}

export interface Column {
  label: string;
  /** Columns are centred unless they hold words. */
  words?: boolean;
}

export type Block =
  | { type: 'heading'; text: string; aside?: string; danger?: boolean; major?: boolean }
  /** `lead` runs in before the text, in bold. `spare` text gives way, first to last, if that saves a second card. */
  | { type: 'text'; text: string; lead?: string; voice?: 'prose' | 'quote'; spare?: boolean }
  /** One row of large figures. */
  | { type: 'figures'; figures: Figure[] }
  | { type: 'table'; columns: Column[]; rows: string[][] }
  /** Boxes for a pencil, each with what is printed in it. The first `ticked` are crossed off. */
  | { type: 'boxes'; boxes: string[]; ticked: number; danger?: boolean }
  /** A chance from 0 to 1 at each step from 1 on. `step` names the steps: `Round`. */
  | { type: 'curve'; chances: number[]; step: string };

export interface Card {
  title: string;
  subtitle: string;
  /** Gives the card its colour. A gun that is not Known has none. */
  family: Family | null;
  look: GunLook | null;
  /** The card of a gun that is only Seen: its drawing, large, and a description. */
  handout?: true;
  front: Block[];
  back: Block[];
  /** Says that the card is the DM's. */
  secret: boolean;
  /** Explains the marks on its figures. */
  legend: string;
}

/** Blocks that stay in one column if they can. */
export type Section = Block[];

export interface Sheet {
  title: string;
  subtitle: string;
  /** At the foot of every page. */
  legend: string;
  /** Drawn across the head of the first page. A stronghold's parts are numbered under it. */
  elevation?: PlatformLook;
  /** From top to bottom, each set in so many columns. */
  bands: { columns: number; sections: Section[] }[];
  /** The type shrinks, to no less than 7 pt, to keep within this many pages. Past that it runs on. */
  pages?: number;
}

export type PaperDocument =
  | { kind: 'cards'; title: string; cards: Card[] }
  /** A card's front with no paper around it. */
  | { kind: 'picture'; title: string; card: Card }
  | ({ kind: 'sheet' } & Sheet)
  | { kind: 'alignment'; title: string };

export interface PaperJob {
  document: PaperDocument;
  settings: PrintSettings;
}

export const FONT_NAMES = ['serif', 'italic', 'title', 'sans', 'bold'] as const;
export type Font = (typeof FONT_NAMES)[number];

/** A job once it is laid out. The size of a page is in points. */
export interface Laid {
  pages: number;
  width: number;
  height: number;
  /** Every letter that each font is used for. */
  letters: Record<Font, string>;
}

/** How a PDF names the letter at this place in a font's `letters`. Glyph 0 is kept for a missing letter. */
export const glyphCode = (place: number): string => (place + 1).toString(16).toUpperCase().padStart(4, '0');

/** A PDF content stream. Each font goes by its name, and a fill of N percent opacity is the graphics state `aN`. */
export interface PageContent {
  content: Uint8Array;
  opacities: number[];
}

/** Ends the address of a print window whose pages will be written, so that it can get ready before it is asked. */
export const TO_WRITE = '#write';

/** What the hidden print window offers main, as `window.press`. */
export interface Press {
  /** Lays the pages out, to be either written or drawn. */
  set(job: PaperJob): Promise<Laid>;
  write(from: number, to: number): Promise<PageContent[]>;
  /** Puts these pages in the window. */
  draw(from: number, to: number): void;
  /** Shows what was drawn, magnified, and resolves once it is painted. */
  show(zoom: number): Promise<void>;
}
