import type { z } from 'zod';
import type { Call } from '../../shared/contract/call';
import type { Notice } from '../../shared/contract/campaigns';
import type { Desktop } from '../desktop';
import type { Campaign } from '../campaign/campaign';
import type { LibraryInTurn, LibraryOutOfTurn } from '../campaign/library';
import type { LogReader } from '../campaign/log';
import type { Command, CommandNamed } from '../campaign/session';
import type { Presenter } from '../scene/presenter';

/** What a change or a task can reach. */
export interface Context<Library = LibraryOutOfTurn> {
  library: Library;
  desktop: Desktop;
  presenter: Presenter;
  /** Tells the DM something without blocking. */
  notify(message: string, tone?: Notice['tone']): void;
  takeNotices(): Notice[];
  commandNamed: CommandNamed;
}

type QueryHandler<Input, Value> = (campaign: Campaign, input: Input, log: LogReader) => Value | Promise<Value>;
type Task<Input, Value, Library> = (context: Context<Library>, input: Input) => Value | Promise<Value>;

export type Handler<Input, Value> =
  | { kind: 'query'; run: QueryHandler<Input, Value> }
  | { kind: 'command'; run: Command<Input, Value> }
  | { kind: 'change'; run: Task<Input, Value, LibraryInTurn> }
  | { kind: 'task'; run: Task<Input, Value, LibraryOutOfTurn> }
  | { kind: 'interruption'; run: (input: Input) => Value };

/** One handler for each call of a part of the contract. */
export type Handlers<Calls extends Record<string, Call>> = {
  [Name in keyof Calls]: Handler<z.output<Calls[Name]['input']>, Exclude<Calls[Name]['value'], undefined>>;
};

/** Reads the open campaign and changes nothing. */
export function query<Input, Value>(run: QueryHandler<Input, NoInfer<Value>>): Handler<Input, Value> {
  return { kind: 'query', run };
}

/** A pure change to the open campaign: queued, saved whole or not at all, and one step to undo. */
export function command<Input, Value>(run: Command<Input, NoInfer<Value>>): Handler<Input, Value> {
  return { kind: 'command', run };
}

/** Any other work that must keep its place in the queue: undo, opening a campaign, importing a file. */
export function change<Input, Value>(run: Task<Input, NoInfer<Value>, LibraryInTurn>): Handler<Input, Value> {
  return { kind: 'change', run };
}

/** Work that the queue does not wait for, such as a dialog or printing. What it changes afterwards takes a new turn. */
export function task<Input, Value>(run: Task<Input, NoInfer<Value>, LibraryOutOfTurn>): Handler<Input, Value> {
  return { kind: 'task', run };
}

/** Waits for nothing: neither the queue, nor the store to open. */
export function interruption<Input, Value>(run: (input: Input) => NoInfer<Value>): Handler<Input, Value> {
  return { kind: 'interruption', run };
}
