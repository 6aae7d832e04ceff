import type { MessagePort } from 'node:worker_threads';
import { JOBS, type JobName } from './jobs';

export interface Request {
  id: number;
  job: JobName;
  question: unknown;
  /** Shared memory, since a thread deep in a sum reads no messages. It is 1 once the answer is not wanted. */
  cancelled: Int32Array;
}

export type Reply = { id: number; value: unknown } | { id: number; error: unknown };

/** Answers requests one at a time, in the order they came. */
export function serve(port: MessagePort): void {
  port.on('message', ({ id, job, question, cancelled }: Request) => {
    const checkpoint = (): void => {
      if (Atomics.load(cancelled, 0)) throw new Error('Cancelled');
    };
    try {
      checkpoint();
      port.postMessage({ id, value: JOBS[job](question as never, checkpoint) } satisfies Reply);
    } catch (error) {
      port.postMessage({ id, error } satisfies Reply);
    }
  });
}
