import { once } from 'node:events';
import { waitFor } from '../../long-work';
import createWorker from './worker?nodeWorker';

/** Reads a campaign file as a restore would, in a thread of its own so that no save waits. Throws if it fails. */
export async function tryReading(bytes: Buffer): Promise<void> {
  const worker = createWorker({ workerData: bytes });
  const [verdict] = await waitFor('Checking the backup', once(worker, 'message')).finally(() => worker.terminate());
  if (verdict) throw new Error(`it would not open again. ${verdict} The older ones are kept`);
}
