// Every call runs as one piece of work. Whatever it reaches, at any depth, can say what it is doing and let other
// things run meanwhile. The DM is shown it once it has lasted, and can cancel it until it has saved something.
import { AsyncLocalStorage } from 'node:async_hooks';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { types } from 'node:util';
import type { AppEvent } from '../shared/events';
import { Refusal } from '../shared/result';

/** Work that can pause. At each pause it may yield the share that is done, from 0 to 1. */
export type Steps<Value> = Generator<number | undefined, Value, void>;

const SHOWN_AFTER_MS = 500;
const TOLD_EVERY_MS = 100;
/** Keys and clicks reach the window through this thread, so it is never kept for longer. */
const SLICE_MS = 25;

const running = new Map<number, Work>();
const current = new AsyncLocalStorage<Work>();
let nextId = 0;

class Work {
  readonly id = nextId++;
  doing = '';
  share: number | null = null;
  cancellable = true;
  cancelled = false;
  opening: string | undefined;
  readonly onCancel = new Set<() => void>();
  private timer: NodeJS.Timeout | undefined;
  private shown = false;

  constructor(private readonly emit: (event: AppEvent) => void) {}

  begin(doing: string): void {
    Object.assign(this, { doing, share: null });
    this.timer ??= setTimeout(() => this.tell(), SHOWN_AFTER_MS);
  }

  hide(): void {
    clearTimeout(this.timer);
    if (this.shown) this.emit({ type: 'progress', id: this.id, progress: null });
    Object.assign(this, { timer: undefined, shown: false });
  }

  private tell(): void {
    const { id, doing, share, cancellable, opening } = this;
    this.shown = true;
    this.emit({ type: 'progress', id, progress: { doing, share, cancellable, opening } });
    this.timer = setTimeout(() => this.tell(), TOLD_EVERY_MS);
  }
}

/** What a call has set going may outlast it, and is then watched no more. */
const work = (): Work | undefined => running.get(current.getStore()?.id ?? -1);

const cancelled = (): Refusal => new Refusal('cancelled', 'It was cancelled.');

function stopIfCancelled(): void {
  if (work()?.cancelled) throw cancelled();
}

export async function watched<Value>(emit: (event: AppEvent) => void, run: () => Promise<Value>): Promise<Value> {
  const own = new Work(emit);
  running.set(own.id, own);
  try {
    return await current.run(own, run);
  } finally {
    running.delete(own.id);
    own.hide();
  }
}

export function cancelWork(id: number): void {
  const own = running.get(id);
  if (!own?.cancellable) return;
  own.cancelled = true;
  for (const listener of own.onCancel) listener();
}

/** Says what is under way from now on, such as `Reading the log`. Throws if the DM has cancelled. */
export function doing(what: string): void {
  stopIfCancelled();
  work()?.begin(what);
}

/** Says that this file will become the open campaign. The window then waits for it, and takes no other work. */
export function opening(file: string): void {
  const own = work();
  if (own) own.opening = file;
}

/** While the DM chooses a file, nothing is under way. */
export function doingNothing(): void {
  stopIfCancelled();
  work()?.hide();
}

export const isCancellation = (error: unknown): boolean => error instanceof Refusal && error.code === 'cancelled';

export function shareDone(share: number): void {
  const own = work();
  stopIfCancelled();
  if (own) own.share = share;
}

/** For the moment before anything is changed. All that follows runs to its end, so nothing is left half done. */
export function pastCancelling(what: string): void {
  doing(what);
  const own = work();
  if (own) own.cancellable = false;
}

/** For the moment after something has been changed. A Cancel that the change has overtaken is forgotten. */
export function tooLateToCancel(): void {
  const own = work();
  if (own) Object.assign(own, { cancellable: false, cancelled: false });
}

/** Waits for work that goes on elsewhere, unless the DM cancels. Stopping it is then the caller's affair. */
export function unlessCancelled<Value>(elsewhere: Promise<Value>): Promise<Value> {
  return new Promise((resolve, reject) => {
    elsewhere.then(resolve, reject);
    stopIfCancelled();
    work()?.onCancel.add(() => reject(cancelled()));
  });
}

/** `unlessCancelled`, saying what is under way. */
export function waitFor<Value>(what: string, elsewhere: Promise<Value>): Promise<Value> {
  if (!work()?.cancelled) doing(what);
  return unlessCancelled(elsewhere);
}

/** Takes the steps, and lets other things run between them. Short work never pauses. */
export async function inSteps<Value>(steps: Steps<Value>): Promise<Value> {
  stopIfCancelled();
  let since = performance.now();
  for (let step = steps.next(); ; step = steps.next()) {
    if (step.done) return step.value;
    if (performance.now() - since < SLICE_MS) continue;
    if (step.value !== undefined) shareDone(step.value);
    await nextTurn();
    stopIfCancelled();
    since = performance.now();
  }
}

/** Takes the steps with no pause, where nothing waits or the work is known to be short. */
export function atOnce<Value>(steps: Steps<Value>): Value {
  for (let step = steps.next(); ; step = steps.next()) if (step.done) return step.value;
}

/** `map`, a step to an item. */
export function* each<Item, Value>(items: readonly Item[], make: (item: Item, at: number) => Value): Steps<Value[]> {
  const made: Value[] = [];
  for (const item of items) {
    made.push(make(item, made.length));
    yield made.length / items.length;
  }
  return made;
}

/** For what may come in steps or whole. */
export function* stepsOf<Value>(given: Value | Steps<Value>): Steps<Value> {
  return types.isGeneratorObject(given) ? yield* given as Steps<Value> : (given as Value);
}
