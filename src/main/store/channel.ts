import type { Tables } from './database';
import type { FaultKind } from './faults';

export const STORE_CHANNEL = 'linstock:store';

export interface StoreRequest {
  method: keyof Tables;
  inputs: unknown[];
}

export type StoreReply = { ok: true; value: unknown } | { ok: false; kind: FaultKind; message: string };
