import type { ExportCommand } from '../shell/command-line';

/** What `linstock export` was asked for. It never opens the DM's store. */
export type ExportJob = Omit<ExportCommand, 'kind'>;

const PDF_FORMATS = ['cards', 'player-cards', 'reference'] as const;
export type PdfFormat = (typeof PDF_FORMATS)[number];

export const isPdf = (format: string): format is PdfFormat => PDF_FORMATS.some((pdf) => pdf === format);
