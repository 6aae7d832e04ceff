import type { HistoryState } from '../../shared/contract/campaigns';
import type { KeptDie } from '../rules/dice';
import type { CampaignRows } from './campaign-rows';
import type { NewRow, Reversal } from './changes';
import { idOf, type Done } from './draft';
import { bytesOf } from './room';

/** The oldest steps go past either limit, but never the latest action. */
export const UNDO_KEPT = { steps: 250, bytes: 12 * 1024 * 1024 };
const STEPS = 'steps';
export const RECORDS_TABLE = 'stepRecords';

/** The part of a step that stays in memory. */
export interface UndoStep extends Pick<Done<unknown>, 'label' | 'lead' | 'joins'> {
  number: number;
  amendable: boolean;
  undone: boolean;
  /** Of its record. */
  bytes: number;
  /** Undoing it undoes the step before it too. They are redone one at a time. */
  follows?: boolean;
}

/** The call behind a command, kept so that it can be resolved again. */
export interface Origin {
  call: string;
  input: unknown;
}

/** The part that is read only to undo, redo or amend. */
export interface UndoRecord {
  /** What takes the step back or, once it is undone, does it again. */
  reversals: Reversal[];
  /** How to resolve the action again. Its dice include any that an amendment has left unused. */
  replay?: Origin & { dice: KeptDie[]; firstId: number };
  /** For a step that follows another: how to take it again once that one has been amended. */
  origin?: Origin;
}

/** Rows to save, and the history as it will stand once they are. */
export interface HistoryChange {
  rows: NewRow[];
  history: History;
}

/** A step with the size of its record, and the rows of both. */
function recorded(unmeasured: Omit<UndoStep, 'bytes'>, record: UndoRecord): { step: UndoStep; rows: NewRow[] } {
  const [id, json] = [idOf(unmeasured.number), JSON.stringify(record)];
  const step = { ...unmeasured, bytes: bytesOf(record, json) };
  return {
    step,
    rows: [
      { table: STEPS, id, value: step },
      { table: RECORDS_TABLE, id, value: record, json },
    ],
  };
}

const removalsOf = ({ number }: UndoStep): NewRow[] =>
  [STEPS, RECORDS_TABLE].map((table) => ({ table, id: idOf(number), value: null }));

/** The undo steps. It knows rows, not features, so every command can be undone the same way. */
export class History {
  private constructor(private readonly steps: readonly UndoStep[]) {}

  static async load(rows: CampaignRows): Promise<History> {
    return new History(await rows.read<UndoStep>(STEPS));
  }

  static async recordOf(rows: CampaignRows, step: UndoStep): Promise<UndoRecord> {
    const [record] = await rows.read<UndoRecord>(RECORDS_TABLE, { ids: [idOf(step.number)] });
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
  push(
    { label, lead, follows, joins }: Omit<Done<unknown>, 'value'>,
    record: UndoRecord,
    replaces?: UndoStep,
  ): HistoryChange {
    const before = this.steps.filter((step) => !step.undone && step !== replaces);
    const number = (this.steps.at(-1)?.number ?? 0) + 1;
    const following = !!follows && before.at(-1)?.lead === follows;
    const { step, rows } = recorded(
      { number, label, lead, joins, amendable: !!record.replay, undone: false, ...(following && { follows: true }) },
      record,
    );
    const kept = [step];
    let { bytes } = step;
    for (const older of before.reverse()) {
      bytes += older.bytes;
      // A step and the one that it follows stay or go together, so that there is never half an undo.
      if (!kept[0]?.follows && (bytes > UNDO_KEPT.bytes || kept.length >= UNDO_KEPT.steps)) break;
      kept.unshift(older);
    }
    return { history: new History(kept), rows: [...this.keepOnly(kept).rows, ...rows] };
  }

  /** Drops every step but these. */
  keepOnly(kept: readonly UndoStep[]): HistoryChange {
    const dropped = this.steps.filter((step) => !kept.includes(step));
    return { history: new History(kept), rows: dropped.flatMap(removalsOf) };
  }

  without(step: UndoStep): HistoryChange {
    return this.keepOnly(this.steps.filter((other) => other !== step));
  }

  /** Marks steps undone, or done again, each with the record that leads back. */
  flip(records: ReadonlyMap<UndoStep, UndoRecord>): HistoryChange {
    const rows: NewRow[] = [];
    const steps = this.steps.map((old) => {
      const record = records.get(old);
      if (!record) return old;
      const flipped = recorded({ ...old, undone: !old.undone }, record);
      rows.push(...flipped.rows);
      return flipped.step;
    });
    return { history: new History(steps), rows };
  }
}
