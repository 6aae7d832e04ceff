import type { Worker } from 'node:worker_threads';
import { Refusal } from '../../shared/result';
import { waitFor } from '../long-work';
import type { JobName, JOBS } from './jobs';
import type { Reply, Request } from './serve';
import createWorker from './worker?nodeWorker';

type JobNamed<Name extends JobName> = (typeof JOBS)[Name];

interface Waiting {
  asker: string | undefined;
  cancelled: Int32Array;
  resolve(value: unknown): void;
  reject(error: unknown): void;
}

/** The thread gives its memory back after so long without work. */
const IDLE_MS = 60_000;

const waiting = new Map<number, Waiting>();
let worker: Worker | undefined;
let idle: NodeJS.Timeout | undefined;
let nextId = 0;

function stop(): void {
  void worker?.terminate();
  worker = undefined;
}

function take(id: number): Waiting | undefined {
  const taken = waiting.get(id);
  waiting.delete(id);
  if (waiting.size === 0) {
    clearTimeout(idle);
    idle = setTimeout(stop, IDLE_MS).unref();
  }
  return taken;
}

function start(): Worker {
  const started = createWorker({});
  started.on('message', (reply: Reply) => {
    const taken = take(reply.id);
    if ('error' in reply) taken?.reject(reply.error);
    else taken?.resolve(reply.value);
  });
  started.on('error', (error) => {
    stop();
    for (const id of [...waiting.keys()]) take(id)?.reject(error);
  });
  started.unref();
  return started;
}

function abandon(id: number): void {
  const request = waiting.has(id) && take(id);
  if (!request) return;
  Atomics.store(request.cancelled, 0, 1);
  request.reject(new Refusal('cancelled', 'The sum was stopped.'));
}

/** Abandons what this asker is waiting for. */
export function cancel(asker: string): void {
  for (const [id, request] of waiting) if (request.asker === asker) abandon(id);
}

/** Works a sum in the worker thread. It supersedes the same asker's last; one with no asker is always answered. */
export function work<Name extends JobName>(
  job: Name,
  question: Parameters<JobNamed<Name>>[0],
  asker?: string,
): Promise<ReturnType<JobNamed<Name>>> {
  if (asker !== undefined) cancel(asker);
  const id = nextId++;
  const answer = new Promise<ReturnType<JobNamed<Name>>>((resolve, reject) => {
    const request: Request = { id, job, question, cancelled: new Int32Array(new SharedArrayBuffer(4)) };
    (worker ??= start()).postMessage(request);
    clearTimeout(idle);
    waiting.set(request.id, { asker, cancelled: request.cancelled, resolve, reject });
  });
  return waitFor(job === 'suggest' ? 'Trying batteries' : 'Working it out', answer).finally(() => abandon(id));
}
