// A campaign file is one JSON text, whose parsing cannot pause. So it is read in a thread of its own.
import { once } from 'node:events';
import type { CampaignData } from '../../../shared/model/campaign';
import { Refusal } from '../../../shared/result';
import { each, inSteps, waitFor } from '../../long-work';
import type { Parcel, Pieces, Reading } from './parcel';
import createWorker from './worker?nodeWorker';

async function parcelFor(doing: string, reading: Reading): Promise<Parcel> {
  // Copying it here and handing that over is quicker than sending it.
  const bytes = new Uint8Array(reading.bytes);
  const worker = createWorker({ workerData: { ...reading, bytes }, transferList: [bytes.buffer] });
  const [parcel] = await waitFor(doing, once(worker, 'message')).finally(() => worker.terminate());
  return parcel as Parcel;
}

async function rowsIn<Row>(pieces: Pieces): Promise<Row[]> {
  return (await inSteps(each(pieces, (piece) => JSON.parse(new TextDecoder().decode(piece)) as Row[]))).flat();
}

/** As `readCampaign`, with the window alive. `news` is what an upgrade has to tell. */
export async function readInBackground(
  doing: string,
  bytes: Buffer,
  path: string,
): Promise<{ data: CampaignData; news: string[] }> {
  const parcel = await parcelFor(doing, { bytes, path });
  if ('refusal' in parcel) throw new Refusal('bad-file', parcel.refusal);
  const { rest, guns, log, news } = parcel;
  return { data: { ...rest, guns: await rowsIn(guns), log: await rowsIn(log) }, news };
}

/** Reads a backup as a restore would. Throws if that fails. */
export async function tryReading(bytes: Buffer): Promise<void> {
  const parcel = await parcelFor('Checking the backup', { bytes, path: 'backup.linstock', trial: true });
  if ('refusal' in parcel) throw new Error(`it would not open again. ${parcel.refusal} The older ones are kept`);
}
