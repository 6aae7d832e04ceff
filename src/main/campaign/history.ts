import type { HistoryState } from '../../shared/contract/campaigns';
import type { Die } from '../../shared/model/log';
import { idOf, type Done } from './draft';
import type { Shelf } from './shelf';
import type { Change } from './state';

const DEPTH = 250;
const STEPS = 'steps';
const RECORDS = 'stepRecords';

/** The part of a step that stays in memory. */
export interface Step {
  number: number;
  label: string;
  amendable: boolean;
  undone: boolean;
  lead?: string;
  /** Undoing it undoes the step before it too. They are redone one at a time. */
  follows?: boolean;
}

/** The part that is read only to undo, redo or amend. */
export interface StepRecord {
  before: Change[];
  after: Change[];
  /** How to resolve the action again. `spare` dice were rolled for it before an amendment left them unused. */
  replay?: { call: string; input: unknown; dice: Die[]; spare?: Die[]; firstId: number };
  /** For a step that follows another: how to take it again once that one has been amended. */
  origin?: { call: string; input: unknown };
}

/** Rows to save, and the history as it will stand once they are. */
export interface HistoryChange {
  changes: Change[];
  history: History;
}

function stepChange(step: Step): Change {
  return { table: STEPS, id: idOf(step.number), value: step };
}

/** The undo steps. It knows rows, not features, so every command can be undone the same way. */
export class History {
  private constructor(private readonly steps: readonly Step[]) {}

  static async load(shelf: Shelf): Promise<History> {
    return new History(await shelf.read<Step>(STEPS));
  }

  static async recordOf(shelf: Shelf, step: Step): Promise<StepRecord> {
    const [record] = await shelf.read<StepRecord>(RECORDS, { ids: [idOf(step.number)] });
    if (!record) throw new Error(`The record of "${step.label}" is missing`);
    return record;
  }

  get last(): Step | undefined {
    return this.steps.findLast((step) => !step.undone);
  }

  get next(): Step | undefined {
    return this.steps.find((step) => step.undone);
  }

  /** What one undo takes back, latest first. */
  get undoable(): Step[] {
    const done = this.steps.filter((step) => !step.undone);
    return done.slice(this.last?.follows ? -2 : -1).reverse();
  }

  /** The step whose dice can still be changed. */
  get amendable(): Step | undefined {
    return this.undoable.find((step) => step.amendable);
  }

  get state(): HistoryState {
    return { undo: this.undoable.at(-1)?.label ?? null, redo: this.next?.label ?? null, amendable: !!this.amendable };
  }

  /** Adds a step, dropping what was undone, what is too old, and the step that it replaces. */
  push({ label, lead, follows }: Omit<Done<unknown>, 'value'>, record: StepRecord, replaces?: Step): HistoryChange {
    const kept = this.steps.filter((step) => !step.undone && step !== replaces).slice(1 - DEPTH);
    const number = (this.steps.at(-1)?.number ?? 0) + 1;
    const step: Step = { number, label, amendable: record.replay !== undefined, undone: false };
    if (lead) step.lead = lead;
    if (follows && kept.at(-1)?.lead === follows) step.follows = true;
    const dropped = this.steps.filter((old) => !kept.includes(old));
    return {
      history: new History([...kept, step]),
      changes: [
        ...dropped.flatMap((old) => [STEPS, RECORDS].map((table) => ({ table, id: idOf(old.number), value: null }))),
        stepChange(step),
        { table: RECORDS, id: idOf(number), value: record },
      ],
    };
  }

  /** Marks steps undone, or done again. */
  flip(steps: readonly Step[]): HistoryChange {
    const flipped = new Map(steps.map((step) => [step, { ...step, undone: !step.undone }]));
    return {
      history: new History(this.steps.map((old) => flipped.get(old) ?? old)),
      changes: [...flipped.values()].map(stepChange),
    };
  }
}
