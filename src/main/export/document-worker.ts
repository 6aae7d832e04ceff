import { parentPort, workerData } from 'node:worker_threads';
import { ALL_SECTIONS, type Order } from '../../shared/contract/print';
import { armoryCards, jobOf, notEmpty } from '../calls/print-jobs';
import { compileQuickly } from '../compiler';
import type { ExportJob, PdfFormat } from './job';
import { readInput } from './read';

// It sends any remarks as text, and then the document.

const ORDERS: Record<PdfFormat, Order> = {
  cards: armoryCards('dm'),
  'player-cards': armoryCards('players'),
  reference: { kind: 'reference', sections: ALL_SECTIONS },
};

compileQuickly();

const job = workerData as ExportJob & { format: PdfFormat };
const send = (message: unknown): void => parentPort?.postMessage(message);

const { document, leftOut } = notEmpty(await jobOf(...(await readInput(job, send)), ORDERS[job.format]));
if (leftOut) send(leftOut);
send(document);
