import { EventEmitter } from 'node:events';
import { verdictOn } from './verdict';

// For unit tests alone, which have no bundler to build the worker: the same message, on the same thread.

export default function createWorker({ workerData }: { workerData: Uint8Array }): EventEmitter {
  const worker = new EventEmitter();
  setImmediate(() => worker.emit('message', verdictOn(workerData)));
  return Object.assign(worker, { terminate: () => undefined });
}
