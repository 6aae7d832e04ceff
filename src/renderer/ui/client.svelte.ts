import type { CallName, InputOf, ValueOf } from '../../shared/contract';
import type { AppEvent, Bridge } from '../../shared/events';
import type { CallError, Result } from '../../shared/result';
import { dismiss, pin, toast, untilChange, type Toast } from './toasts.svelte';

declare global {
  interface Window {
    linstock: Bridge;
  }
}

let stranded = false;

/** For what is left in a field when its campaign closes. Any call that `leave` brings about would reach the new one. */
export function withoutCalls(leave: () => void): void {
  stranded = true;
  leave();
  stranded = false;
}

/** The one way to main. A failure is a result, not a rejection. `$state` proxies cannot be cloned, hence the snapshot. */
export async function call<Name extends CallName>(name: Name, input: InputOf<Name>): Promise<Result<ValueOf<Name>>> {
  if (stranded) {
    pin({ message: 'What you were typing was not saved, since its campaign has been closed.', tone: 'danger' });
    return { ok: false, error: { code: 'cancelled', message: 'Its campaign has been closed.' } };
  }
  const box = await window.linstock.callBoxed(name, $state.snapshot(input as object));
  return box.get('result') as Result<ValueOf<Name>>;
}

let refused: { name: CallName; shown: Toast } | undefined;

/** For a button with no form around it: a refusal becomes a toast, and a warning one that can be overruled. */
export async function act<Name extends CallName>(
  name: Name,
  input: InputOf<Name>,
  then?: (value: ValueOf<Name>) => unknown,
): Promise<void> {
  const result = await call(name, input);
  if (result.ok) {
    if (refused?.name === name) dismiss(refused.shown);
    return void (await then?.(result.value));
  }
  const { code, message } = result.error;
  if (code === 'needs-overrule') {
    const run = (): Promise<void> => act(name, { ...input, overrule: true }, then);
    untilChange(toast(message, 'info', { label: 'Do it anyway', run }));
  } else if (code !== 'cancelled') refused = { name, shown: toast(message, 'danger') };
}

// eslint-disable-next-line svelte/prefer-svelte-reactivity -- nothing is drawn from it
const listeners = new Set<(event: AppEvent) => void>();
let hearing = false;

type Listener<Type extends AppEvent['type']> = (event: Extract<AppEvent, { type: Type }>) => void;

/** Gives what ends it. All share one subscription, since the bridge would copy an event's ids for each. */
export function listen<Type extends AppEvent['type']>(type: Type, listener: Listener<Type>): () => void {
  if (!hearing) window.linstock.onEvent((event) => [...listeners].forEach((one) => one(event)));
  hearing = true;
  const own = (event: AppEvent): unknown => event.type === type && listener(event as Extract<AppEvent, { type: Type }>);
  listeners.add(own);
  return () => void listeners.delete(own);
}

/** Listens for as long as the calling component lives. */
export function onEvent<Type extends AppEvent['type']>(type: Type, listener: Listener<Type>): void {
  $effect(() => listen(type, listener));
}

/** For what a module keeps between screens: ids and figures mean other things in another campaign. */
export function onCampaignOpened(listener: () => void): void {
  listen('changed', ({ opened }) => opened && listener());
}

/** Of changes that follow each other faster than could be seen, only the first and last are shown, and one now and then. */
const RUN_MS = { gap: 30, longest: 500 };

export interface Query<Value> {
  /** The latest answer. It stays while a newer one is fetched or refused, so that nothing flickers. */
  readonly value: Value | undefined;
  readonly error: CallError | undefined;
  /** The value is not yet the answer to the latest input. */
  readonly busy: boolean;
  /** The refusal's message, if it is about this field. */
  errorFor(field: string): string | undefined;
}

/**
 * Keeps a call's answer fresh as its input or the campaign changes; a null input asks nothing.
 * `tables` narrows which changes matter. Rules and the day are in `singles`.
 */
export function query<Name extends CallName>(
  name: Name,
  input: () => InputOf<Name> | null = () => ({}) as InputOf<Name>,
  tables?: readonly string[],
): Query<ValueOf<Name>> {
  let value = $state.raw<ValueOf<Name>>();
  let error = $state.raw<CallError>();
  let busy = $state(false);
  let changes = $state(0);

  /** When it last asked, and when it last had an answer or heard of a change. */
  let [askedAt, stirredAt] = [-Infinity, -Infinity];
  let timer: number | undefined;

  function askAgain(atOnce = false): void {
    clearTimeout(timer);
    const now = performance.now();
    const inRun = (busy || now - stirredAt < RUN_MS.gap) && now - askedAt < RUN_MS.longest;
    if (inRun && !atOnce) timer = window.setTimeout(askAgain, RUN_MS.gap);
    else changes += 1;
  }

  onEvent('changed', ({ ids, opened }) => {
    if (!opened && tables && !tables.some((table) => ids[table])) return;
    askAgain(opened);
    stirredAt = performance.now();
  });

  $effect(() => {
    void changes;
    const asked = input();
    busy = asked !== null;
    if (asked === null) {
      value = error = undefined;
      return;
    }
    let stale = false;
    askedAt = performance.now();
    clearTimeout(timer);
    void call(name, asked).then((result) => {
      if (stale) return;
      stirredAt = performance.now();
      busy = false;
      error = result.ok ? undefined : result.error;
      if (result.ok) value = result.value;
      else if (result.error.code === 'not-found') value = undefined;
      else if (result.error.code === 'unexpected') toast(result.error.message, 'danger');
    });
    return () => (stale = true);
  });

  return {
    get value() {
      return value;
    },
    get error() {
      return error;
    },
    get busy() {
      return busy;
    },
    errorFor: (field) => (error?.field === field ? error.message : undefined),
  };
}
