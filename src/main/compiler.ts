import { setFlagsFromString } from 'node:v8';

/**
 * For every thread of this process. What V8's best compiler takes from the work, on another core, it does not give back.
 * Call it once Node's own modules are loaded, since the change voids its cache of them.
 */
export function compileQuickly(): void {
  setFlagsFromString('--no-turbofan');
}
