import { CONTRACT, type CallName } from '../../shared/contract';
import { parseOrRefuse, Refusal } from '../../shared/result';
import type { Context, Handler } from './handler';
import type { Library } from '../campaign/library';
import type { Command } from '../campaign/session';
import { HANDLERS } from './handlers';

function requireCall(name: string): asserts name is CallName {
  if (!Object.hasOwn(CONTRACT, name)) throw new Refusal('unknown-call', `There is no call "${name}".`);
}

export function commandNamed(name: string): Command<unknown, unknown> {
  requireCall(name);
  const handler = HANDLERS[name] as Handler<unknown, unknown>;
  if (handler.kind !== 'command') throw new Refusal('not-allowed', `"${name}" is not a command.`);
  return handler.run;
}

/** Checks a call against the contract and runs it. Nothing is awaited before it has its place in the queue. */
export async function dispatch(context: Context<Library>, name: string, given: unknown): Promise<unknown> {
  requireCall(name);
  const input = parseOrRefuse<unknown>(CONTRACT[name].input, given ?? {});
  const handler = HANDLERS[name] as Handler<unknown, unknown>;
  const { library } = context;
  if (handler.kind === 'command') {
    return library.write((session) => session.perform((draft) => handler.run(draft, input), { call: name, input }));
  }
  if (handler.kind === 'change') return library.inTurn(() => handler.run(context, input));
  await library.idle();
  return handler.kind === 'query' ? handler.run(library.campaign, input, library.log) : handler.run(context, input);
}
