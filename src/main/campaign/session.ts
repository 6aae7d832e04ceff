import type { Counters } from '../../shared/model/campaign';
import type { Die } from '../../shared/model/log';
import { Refusal } from '../../shared/result';
import type { Campaign } from './campaign';
import { runCommand, typedIn, type Done, type Draft, type Outcome } from './draft';
import { History, type HistoryChange, type UndoStep, type UndoRecord } from './history';
import { LOG_TABLE, type LogReader } from './log';
import { countersChange, type CampaignRows } from './campaign-rows';
import { dataOf, State, type Change } from './state';

/** Past this, an action's dice are too many to look through, and are not kept for amending. */
const MOST_AMENDABLE_DICE = 20_000;

export type Command<Input, Value> = (draft: Draft, input: Input) => Done<Value>;

export type CommandNamed = (call: string) => Command<unknown, unknown>;

export type SavedListener = (revision: number, changes: readonly Change[]) => void;

/** The call behind a command, kept so that it can be resolved again. */
interface Origin {
  call: string;
  input: unknown;
}

/** The last change to each row. */
function latestOf(changes: Change[]): Change[] {
  return [...new Map(changes.map((change) => [`${change.table}/${change.id}`, change])).values()];
}

/** The open campaign. Its writing methods are reached through `Library.write`, which runs them one at a time. */
export class Session {
  private constructor(
    private readonly rows: CampaignRows,
    private readonly state: State,
    public counters: Counters,
    public history: History,
    private readonly onSaved: SavedListener,
  ) {}

  static async load(rows: CampaignRows, onSaved: SavedListener): Promise<Session> {
    const [data, history] = await Promise.all([rows.readState(), History.load(rows)]);
    return new Session(rows, new State(data), data.counters, history, onSaved);
  }

  get id(): string {
    return this.rows.scope;
  }

  get campaign(): Campaign {
    return this.state.campaign;
  }

  get log(): LogReader {
    return this.rows.log;
  }

  /** Saves what the command does as one undoable step. A command that changes nothing is no step. */
  async perform<Value>(command: (draft: Draft) => Done<Value>, origin?: Origin): Promise<Value> {
    const outcome = runCommand(this.campaign, this.counters, command, { typed: typedIn(origin?.input) });
    if (outcome.after.length > 0) await this.record(outcome, origin, this.counters.nextId);
    return outcome.value;
  }

  /** For bookkeeping that is no action of the DM's, such as which cards were printed. Undo passes over it. */
  async note(change: (draft: Draft) => void): Promise<void> {
    const { after } = runCommand(this.campaign, this.counters, (draft) => ({
      label: '',
      value: change(draft) ?? null,
    }));
    if (after.length > 0) await this.save(after, { changes: [], history: this.history });
  }

  /** Keeps new ids clear of those in rows that are about to be restored. */
  reserveIds(nextId: number): void {
    this.counters = { ...this.counters, nextId: Math.max(this.counters.nextId, nextId) };
  }

  undo(): Promise<string | null> {
    return this.travel(this.history.undoable, 'before');
  }

  redo(): Promise<string | null> {
    const { next } = this.history;
    return this.travel(next ? [next] : [], 'after');
  }

  /** Whether the action that `amend` would resolve again is the one that wrote this log entry. */
  async amends(entryId: string): Promise<boolean> {
    const step = this.history.amendable;
    const record = step && (await History.recordOf(this.rows, step));
    return record?.after.some(({ table, id }) => table === LOG_TABLE && id === entryId) ?? false;
  }

  /** Resolves the last action again with some faces changed or, through `revise`, some of its input. */
  async amend(
    typed: Record<string, number>,
    commandNamed: CommandNamed,
    revise: (origin: Origin) => unknown = ({ input }) => input,
  ): Promise<unknown> {
    const step = this.history.last;
    const record = step && (await History.recordOf(this.rows, step));
    if (step && record?.origin && !step.amendable && this.history.amendable) {
      const { origin } = record;
      await this.travel([step], 'before');
      try {
        return await this.amend(typed, commandNamed, revise);
      } finally {
        await this.perform((draft) => commandNamed(origin.call)(draft, origin.input), origin);
      }
    }
    if (!record?.replay) throw new Refusal('not-allowed', 'The last action rolled no dice that can be changed.');
    const { call, dice, spare = [], firstId } = record.replay;
    const input = revise(record.replay);
    const earlier = new State(dataOf(this.campaign));
    earlier.apply(record.before);
    // The same ids, since dice are named after the guns that they are rolled for.
    const counters = { ...this.counters, nextId: firstId };
    const faces = { typed: { ...typedIn(input), ...typed }, kept: [...spare, ...dice] };
    const outcome = runCommand(earlier.campaign, counters, (draft) => commandNamed(call)(draft, input), faces);
    const origin = { call, input: { ...(input as object), dice: faces.typed } };
    const used = new Set(outcome.dice.map(({ name }) => name));
    const unused = faces.kept.filter(({ name }) => !used.has(name));
    await this.record(outcome, origin, firstId, step, record.before, unused);
    return outcome.value;
  }

  private async travel(steps: UndoStep[], side: 'before' | 'after'): Promise<string | null> {
    if (steps.length === 0) return null;
    const records = await Promise.all(steps.map((step) => History.recordOf(this.rows, step)));
    await this.save(latestOf(records.flatMap((record) => record[side])), this.history.flip(steps));
    return steps.at(-1)?.label ?? null;
  }

  private async record(
    { before, after, dice, counters, ...step }: Outcome<unknown>,
    origin: Origin | undefined,
    firstId: number,
    replaces?: UndoStep,
    takenBack: Change[] = [],
    spare?: Die[],
  ): Promise<void> {
    // An action that an amendment has left without dice can still be amended back.
    const amendable = origin && (dice.length > 0 || replaces) && dice.length <= MOST_AMENDABLE_DICE;
    const record: UndoRecord = { before, after };
    if (amendable) record.replay = { ...origin, dice, spare, firstId };
    if (step.follows && origin) record.origin = origin;
    const nextId = Math.max(counters.nextId, this.counters.nextId);
    await this.save(latestOf([...takenBack, ...after]), this.history.push(step, record, replaces), {
      ...counters,
      nextId,
    });
  }

  /** The one write path. Memory changes only once the store has confirmed. */
  private async save(changes: Change[], steps: HistoryChange, counters = this.counters): Promise<void> {
    const revision = await this.rows.commit([...changes, ...steps.changes, countersChange(counters)]);
    this.state.apply(changes);
    this.history = steps.history;
    this.counters = counters;
    this.onSaved(revision, changes);
  }
}
