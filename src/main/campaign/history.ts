import type { HistoryState } from '../../shared/contract/campaigns';
import type { Die } from '../../shared/model/log';
import { idOf } from './draft';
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
}

/** The part that is read only to undo, redo or amend. */
export interface StepRecord {
  before: Change[];
  after: Change[];
  /** How to resolve the action again. */
  replay?: { call: string; input: unknown; dice: Die[]; firstId: number };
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

  get state(): HistoryState {
    return { undo: this.last?.label ?? null, redo: this.next?.label ?? null, amendable: this.last?.amendable ?? false };
  }

  /** Adds a step, dropping what was undone, what is too old, and the step that it replaces. */
  push(label: string, record: StepRecord, replaces?: Step): HistoryChange {
    const kept = this.steps.filter((step) => !step.undone && step !== replaces).slice(1 - DEPTH);
    const number = (this.steps.at(-1)?.number ?? 0) + 1;
    const step = { number, label, amendable: record.replay !== undefined, undone: false };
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

  /** Marks a step undone, or done again. */
  flip(step: Step): HistoryChange {
    const flipped = { ...step, undone: !step.undone };
    return {
      history: new History(this.steps.map((old) => (old === step ? flipped : old))),
      changes: [stepChange(flipped)],
    };
  }
}
