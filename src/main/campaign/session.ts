import { isDeepStrictEqual } from 'node:util';
import { LIMITS } from '../../shared/limits';
import { sumOf } from '../../shared/lists';
import type { Counters } from '../../shared/model/campaign';
import { Refusal } from '../../shared/result';
import type { KeptDie } from '../rules/dice';
import { doing, each, inSteps } from '../long-work';
import type { Campaign } from './campaign';
import { aboutRow, single, type CampaignRows } from './campaign-rows';
import { addressOf, chained, changeBy, reversalsOf, reversed, type Change, type Reversal } from './changes';
import { commandSteps, runCommand, typedIn, type Deed, type Draft, type Outcome } from './draft';
import { History, type HistoryChange, type Origin, type UndoRecord, type UndoStep } from './history';
import { LOG_TABLE, type LogReader } from './log';
import { measure, requireSize, type Measured } from './room';
import { State, type StateData } from './state';

/** Past this, an action's dice are too many to look through, and are not kept for amending. */
const MOST_AMENDABLE_DICE = 20_000;

export type Command<Input, Value> = (draft: Draft, input: Input) => Deed<Value>;

export type CommandNamed = (call: string) => Command<unknown, unknown>;

export type SavedListener = (revision: number, changes: readonly Change[], removed?: string) => void;

interface ToSave {
  changes: Change[];
  steps: HistoryChange;
  counters?: Counters;
  measured?: Measured;
  removed?: string;
}

interface Prepared {
  value: unknown;
  toSave?: ToSave;
}

/** The open campaign. Its writing methods are for work that has its turn in the library's queue. */
export class Session {
  private readonly foreseen = new Map<string, { origin: Origin; prepared: Prepared }>();

  private constructor(
    readonly rows: CampaignRows,
    private readonly state: State,
    public counters: Counters,
    public history: History,
    private bytes: number,
    private readonly onSaved: SavedListener,
  ) {}

  static async load(rows: CampaignRows, onSaved: SavedListener): Promise<Session> {
    const data = await rows.readState();
    return Session.of(rows, data, data.about.bytes, onSaved);
  }

  static async of(
    rows: CampaignRows,
    data: StateData & { counters: Counters },
    bytes: number,
    onSaved: SavedListener,
  ): Promise<Session> {
    const history = await History.load(rows);
    return new Session(rows, new State(data), data.counters, history, bytes, onSaved);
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
  async perform<Value>(
    command: (draft: Draft) => Deed<Value>,
    origin?: Origin,
    mostBytes: number = LIMITS.actionBytes,
  ): Promise<Value> {
    doing('Making the change');
    const ready = [...this.foreseen.values()].find((one) => isDeepStrictEqual(one.origin, origin))?.prepared;
    const { value, toSave } = ready ?? (await this.prepare(command, origin, mostBytes));
    if (toSave) await this.save(toSave);
    return value as Value;
  }

  /**
   * Works a command out ahead, and saves nothing. A command is pure, dice and all, so if the same call comes before any
   * other change, only the saving is left to do. It replaces the one that was foreseen under that name.
   */
  async foresee(name: string, command: (draft: Draft) => Deed<unknown>, origin: Origin): Promise<void> {
    this.foreseen.set(name, { origin, prepared: await this.prepare(command, origin, LIMITS.actionBytes) });
  }

  private async prepare(
    command: (draft: Draft) => Deed<unknown>,
    origin: Origin | undefined,
    mostBytes: number,
  ): Promise<Prepared> {
    const outcome = await inSteps(
      commandSteps(this.campaign, this.counters, command, { typed: typedIn(origin?.input) }),
    );
    const { value, changes, counters, joins, removed } = outcome;
    if (changes.length === 0) return { value };
    const measured = await this.roomFor(changes, mostBytes);
    const { last, next } = this.history;
    const joined = joins && last?.joins === joins && !next ? last : undefined;
    const sofar = joined ? reversed(await this.changesBy((await this.recordOf(joined)).reversals)) : [];
    const record = await recordOf(outcome, chained(sofar, changes), origin, this.counters.nextId);
    const cancelled = joined && record.reversals.length === 0;
    const steps = cancelled ? this.history.without(joined) : this.history.push(outcome, record, joined);
    return { value, toSave: { changes, steps, counters, measured, removed } };
  }

  /** For bookkeeping that is no action of the DM's, such as which cards were printed. Undo passes over it. */
  async note(change: (draft: Draft) => void): Promise<void> {
    const { changes } = runCommand(this.campaign, this.counters, (draft) => ({
      label: '',
      value: change(draft) ?? null,
    }));
    if (changes.length > 0) await this.save({ changes, steps: { rows: [], history: this.history } });
  }

  /** Keeps new ids clear of those in rows that are about to be restored. */
  reserveIds(nextId: number): void {
    this.foreseen.clear();
    this.counters = { ...this.counters, nextId: Math.max(this.counters.nextId, nextId) };
  }

  undo(): Promise<string | null> {
    return this.travel(this.history.undoable);
  }

  redo(): Promise<string | null> {
    const { next } = this.history;
    return this.travel(next ? [next] : []);
  }

  /** Whether the action that `amend` would resolve again is the one that wrote this log entry. */
  async amends(entryId: string): Promise<boolean> {
    const step = this.history.amendable;
    const record = step && (await this.recordOf(step));
    return record?.reversals.some(({ table, id }) => table === LOG_TABLE && id === entryId) ?? false;
  }

  /** Resolves the last action again with some faces changed or, through `revise`, some of its input. */
  async amend(
    typed: Record<string, number>,
    commandNamed: CommandNamed,
    revise: (origin: Origin) => unknown = ({ input }) => input,
  ): Promise<unknown> {
    const step = this.history.last;
    const record = step && (await this.recordOf(step));
    if (step && record?.origin && !step.amendable && this.history.amendable) {
      const { origin } = record;
      await this.travel([step]);
      try {
        return await this.amend(typed, commandNamed, revise);
      } finally {
        await this.perform((draft) => commandNamed(origin.call)(draft, origin.input), origin);
      }
    }
    if (!record?.replay) throw new Refusal('not-allowed', 'The last action rolled no dice that can be changed.');
    const { call, dice: kept, firstId } = record.replay;
    const input = revise(record.replay);
    const takenBack = await this.changesBy(record.reversals);
    const earlier = this.state.fork();
    earlier.apply(takenBack);
    // The same ids, since dice are named after the guns that they are rolled for.
    const faces = { typed: { ...typedIn(input), ...typed }, kept };
    const counters = { ...this.counters, nextId: firstId };
    doing('Making the change');
    const outcome = await inSteps(
      commandSteps(earlier.campaign, counters, (draft) => commandNamed(call)(draft, input), faces),
    );
    const origin = { call, input: { ...(input as object), dice: faces.typed } };
    const changes = chained(takenBack, outcome.changes);
    await this.save({
      changes,
      steps: this.history.push(outcome, await recordOf(outcome, outcome.changes, origin, firstId, kept), step),
      counters: { ...outcome.counters, nextId: Math.max(outcome.counters.nextId, this.counters.nextId) },
      measured: await this.roomFor(changes, LIMITS.actionBytes),
    });
    return outcome.value;
  }

  private recordOf(step: UndoStep): Promise<UndoRecord> {
    return History.recordOf(this.rows, step);
  }

  /** What these reversals would do to the rows, once the `pending` changes are made. */
  private async changesBy(reversals: Reversal[], pending: Change[] = []): Promise<Change[]> {
    const ids = reversals.flatMap(({ table, id }) => (table === LOG_TABLE ? id : []));
    const entries = (ids.length > 0 ? await this.log({ ids }) : []).map((value) => ({
      table: LOG_TABLE,
      id: value.id,
      value,
    }));
    const known = new Map([...entries, ...pending].map((row) => [addressOf(row), row.value]));
    const change = (reversal: Reversal): Change => {
      const address = addressOf(reversal);
      const elsewhere = known.has(address) || reversal.table === LOG_TABLE;
      return changeBy(reversal, elsewhere ? (known.get(address) ?? null) : this.state.stored(reversal));
    };
    return inSteps(each(reversals, change));
  }

  private async travel(steps: UndoStep[]): Promise<string | null> {
    if (steps.length === 0) return null;
    doing(steps[0]?.undone ? 'Redoing' : 'Undoing');
    const records = new Map<UndoStep, UndoRecord>();
    let changes: Change[] = [];
    for (const step of steps) {
      const record = await this.recordOf(step);
      const own = await this.changesBy(record.reversals, changes);
      records.set(step, { ...record, reversals: await inSteps(reversalsOf(own)) });
      changes = chained(changes, own);
    }
    await this.save({ changes, steps: this.history.flip(records) });
    return steps.at(-1)?.label ?? null;
  }

  /** A campaign that is too large already can still be made smaller. */
  private async roomFor(changes: Change[], mostBytes: number): Promise<Measured> {
    const measured = await inSteps(measure(changes, mostBytes));
    if (measured.growth > 0) requireSize(this.bytes + measured.growth);
    return measured;
  }

  /** The one write path. Memory changes only once the store has confirmed. */
  private async save({ changes, steps, counters = this.counters, measured, removed }: ToSave): Promise<void> {
    this.foreseen.clear();
    const { rows, growth } = measured ?? (await inSteps(measure(changes)));
    const added = sumOf(changes, ({ table, value, was }) => (table === 'guns' ? Number(!was) - Number(!value) : 0));
    const about = aboutRow(this.bytes + growth, this.campaign.guns.size + added);
    const index = await this.rows.logIndex.rowsFor(changes, this.counters.nextId, counters.nextId);
    const revision = await this.rows.commit([...rows, ...index, ...steps.rows, single('counters', counters), about]);
    this.state.apply(changes);
    this.rows.logIndex.apply(index);
    this.history = steps.history;
    this.counters = counters;
    this.bytes += growth;
    this.onSaved(revision, changes, removed);
  }
}

/** `earlier` are the dice of the action that this one amends: left without any, it can still be amended back. */
async function recordOf(
  { dice, follows }: Outcome<unknown>,
  changes: Change[],
  origin: Origin | undefined,
  firstId: number,
  earlier: KeptDie[] = [],
): Promise<UndoRecord> {
  const record: UndoRecord = { reversals: await inSteps(reversalsOf(changes)) };
  if (origin && dice.length + earlier.length > 0 && dice.length <= MOST_AMENDABLE_DICE) {
    const latest = new Map(
      [...earlier, ...dice].map(({ name, sides, face, typed }) => [name, { name, sides, face, typed }]),
    );
    record.replay = { ...origin, dice: [...latest.values()], firstId };
  }
  if (follows && origin) record.origin = origin;
  return record;
}
