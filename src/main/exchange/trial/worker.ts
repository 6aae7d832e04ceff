import { parentPort, workerData } from 'node:worker_threads';
import { verdictOn } from './verdict';

parentPort?.postMessage(verdictOn(workerData as Uint8Array));
