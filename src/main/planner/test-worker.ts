import { MessageChannel, type MessagePort } from 'node:worker_threads';
import { serve } from './serve';

// For unit tests alone, which have no bundler to build the worker: the same messages, on the same thread.

export default function createWorker(): MessagePort & { terminate(): void } {
  const { port1, port2 } = new MessageChannel();
  serve(port2);
  port2.unref();
  return Object.assign(port1, { terminate: () => port1.close() });
}
