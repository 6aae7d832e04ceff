import { parentPort, workerData } from 'node:worker_threads';
import { parcelOf, type Reading } from './parcel';

const parcel = parcelOf(workerData as Reading);
parentPort?.postMessage(parcel, 'refusal' in parcel ? [] : [...parcel.guns, ...parcel.log].map(({ buffer }) => buffer));
