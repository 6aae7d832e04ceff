import { EventEmitter } from 'node:events';
import { parcelOf, type Reading } from './parcel';

// For unit tests alone, which have no bundler to build the worker: the same message, on the same thread.

export default function createWorker({ workerData }: { workerData: Reading }): EventEmitter {
  const worker = new EventEmitter();
  setImmediate(() => worker.emit('message', parcelOf(workerData)));
  return Object.assign(worker, { terminate: () => undefined });
}
