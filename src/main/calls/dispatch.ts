import { CONTRACT, type CallName } from '../../shared/contract';
import { parseOrRefuse, Refusal } from '../../shared/result';
import { watched } from '../long-work';
import type { Context, Handler } from './handler';
import type { Library } from '../campaign/library';
import type { Command } from '../campaign/session';
import { HANDLERS } from './handlers';
import { afterShortChanges, takeTurn, type Asked } from './turns';

type Queued = Exclude<Handler<unknown, unknown>, { kind: 'interruption' }>;

function requireCall(name: string): asserts name is CallName {
  if (!Object.hasOwn(CONTRACT, name)) throw new Refusal('unknown-call', `There is no call "${name}".`);
}

export function commandNamed(name: string): Command<unknown, unknown> {
  requireCall(name);
  const handler = HANDLERS[name] as Handler<unknown, unknown>;
  if (handler.kind !== 'command') throw new Refusal('not-allowed', `"${name}" is not a command.`);
  return handler.run;
}

async function run(context: Context<Library>, handler: Queued, asked: Asked): Promise<unknown> {
  const { library } = context;
  const { name, input } = asked;
  if (handler.kind === 'command') {
    return takeTurn(library, asked, ({ session }) =>
      session.perform((draft) => handler.run(draft, input), { call: name, input }),
    );
  }
  if (handler.kind === 'change') return takeTurn(library, asked, () => handler.run(context, input));
  await (asked.forScreen && handler.kind === 'query' ? afterShortChanges(library) : library.idle());
  return handler.kind === 'query' ? handler.run(library.campaign, input, library.log) : handler.run(context, input);
}

/** Checks a call against the contract and runs it. Calls take their places in the queue in the order that they come. */
export async function dispatch(
  ready: Context<Library> | Promise<Context<Library>>,
  name: string,
  given: unknown,
  forScreen = false,
): Promise<unknown> {
  requireCall(name);
  const input = parseOrRefuse<unknown>(CONTRACT[name].input, given ?? {});
  const handler = HANDLERS[name] as Handler<unknown, unknown>;
  if (handler.kind === 'interruption') return handler.run(input);
  const context = ready instanceof Promise ? await ready : ready;
  return watched(context.desktop.emit, () => run(context, handler, { name, input, forScreen }));
}
