import type { HistoryState } from '../../shared/contract/campaigns';
import type { Die } from '../../shared/model/log';
import { idOf, type Done } from './draft';
import type { CampaignRows } from './campaign-rows';
import type { Change } from './state';

const DEPTH = 250;
const STEPS = 'steps';
const RECORDS = 'stepRecords';

/** The part of a step that stays in memory. */
export interface UndoStep {
  number: number;
  label: string;
  amendable: boolean;
  undone: boolean;
  lead?: string;
  /** Undoing it undoes the step before it too. They are redone one at a time. */
  follows?: boolean;
}

/** The part that is read only to undo, redo or amend. */
export interface UndoRecord {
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

function stepChange(step: UndoStep): Change {
  return { table: STEPS, id: idOf(step.number), value: step };
}

/** The undo steps. It knows rows, not features, so every command can be undone the same way. */
export class History {
  private constructor(private readonly steps: readonly UndoStep[]) {}

  static async load(rows: CampaignRows): Promise<History> {
    return new History(await rows.read<UndoStep>(STEPS));
  }

  static async recordOf(rows: CampaignRows, step: UndoStep): Promise<UndoRecord> {
    const [record] = await rows.read<UndoRecord>(RECORDS, { ids: [idOf(step.number)] });
    if (!record) throw new Error(`The record of "${step.label}" is missing`);
    return record;
  }

  get last(): UndoStep | undefined {
    return this.steps.findLast((step) => !step.undone);
  }

  get next(): UndoStep | undefined {
    return this.steps.find((step) => step.undone);
  }

  /** What one undo takes back, latest first. */
  get undoable(): UndoStep[] {
    const done = this.steps.filter((step) => !step.undone);
    return done.slice(this.last?.follows ? -2 : -1).reverse();
  }

  /** The step whose dice can still be changed. */
  get amendable(): UndoStep | undefined {
    return this.undoable.find((step) => step.amendable);
  }

  get state(): HistoryState {
    return { undo: this.undoable.at(-1)?.label ?? null, redo: this.next?.label ?? null, amendable: !!this.amendable };
  }

  /** Adds a step, dropping what was undone, what is too old, and the step that it replaces. */
  push({ label, lead, follows }: Omit<Done<unknown>, 'value'>, record: UndoRecord, replaces?: UndoStep): HistoryChange {
    const kept = this.steps.filter((step) => !step.undone && step !== replaces).slice(1 - DEPTH);
    const number = (this.steps.at(-1)?.number ?? 0) + 1;
    const step: UndoStep = { number, label, amendable: record.replay !== undefined, undone: false };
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
  flip(steps: readonly UndoStep[]): HistoryChange {
    const flipped = new Map(steps.map((step) => [step, { ...step, undone: !step.undone }]));
    return {
      history: new History(this.steps.map((old) => flipped.get(old) ?? old)),
      changes: [...flipped.values()].map(stepChange),
    };
  }
}
