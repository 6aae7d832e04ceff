import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import type { PaperJob } from '../../shared/paper';
import { Refusal } from '../../shared/result';

export interface PrintRun {
  printer: string;
  copies: number;
}

export type Duplex = 'simplex' | 'longEdge' | 'shortEdge';

const SIDES = { simplex: 'one-sided', longEdge: 'two-sided-long-edge', shortEdge: 'two-sided-short-edge' };

export function duplexOf({ document, settings }: PaperJob): Duplex {
  if (document.kind === 'sheet') return document.pages === 2 ? 'longEdge' : 'simplex';
  if (settings.sides === 'short-edge') return 'shortEdge';
  return document.kind === 'alignment' || settings.sides === 'long-edge' ? 'longEdge' : 'simplex';
}

export function paperOf({ settings }: PaperJob): 'A4' | 'Letter' {
  return settings.paper === 'a4' ? 'A4' : 'Letter';
}

export function notPrinted(reason: string): Refusal {
  return new Refusal('not-allowed', `It could not be printed: ${reason}. You can still save it as a PDF.`);
}

/** Hands a PDF to CUPS, on Linux and macOS. Chromium's own printing loses the paper and the sides there. */
export async function spool(pdf: Uint8Array, job: PaperJob, { printer, copies }: PrintRun): Promise<void> {
  const options = [`media=${paperOf(job)}`, `sides=${SIDES[duplexOf(job)]}`, 'print-scaling=none', 'collate=true'];
  const switches = ['-d', printer, '-n', String(copies), '-t', job.document.title];
  const sent = promisify(execFile)('lp', [...switches, ...options.flatMap((option) => ['-o', option])]);
  // If it stops reading, its own words say why.
  sent.child.stdin?.on('error', () => undefined).end(pdf);
  await sent.catch(({ stderr }: { stderr?: string }) => {
    throw notPrinted(stderr?.trim().replace(/\.$/, '') || 'the lp command of CUPS is not installed');
  });
}
