// A sentence for the log never holds the name of a gun or a person. It holds a token, which `draft.log` turns into a
// mention, so that each reader is given the name that they know, as it is when they read.
import { MENTION_FORMS, type Mention } from '../../shared/model/log';

type Identified = { id: string };

// No id holds a control character, since the store refuses one.
const [OPEN, BETWEEN, CLOSE] = ['\x02', '\x1f', '\x03'];
const TOKEN = new RegExp(`${OPEN}(${MENTION_FORMS.join('|')})${BETWEEN}([^${OPEN}${CLOSE}]+)${CLOSE}`, 'g');

function token(form: Mention['form'], rows: Identified | readonly Identified[]): string {
  return OPEN + [form, ...[rows].flat().map(({ id }) => id)].join(BETWEEN) + CLOSE;
}

/** Stands for one or more guns. `MENTION_FORMS` says how each form reads. */
export function mention(
  guns: Identified | readonly Identified[],
  form: Exclude<Mention['form'], 'person'> = 'name',
): string {
  return token(form, guns);
}

export function mentionPerson(person: Identified): string {
  return token('person', person);
}

export const hasTokens = (text: string): boolean => text.includes(OPEN);

/** The plain runs and the tokens of a text, in order. */
export function* partsOf(text: string): Generator<string | Pick<Mention, 'form' | 'ids'>> {
  let from = 0;
  for (const { 0: whole, 1: form, 2: ids = '', index } of text.matchAll(TOKEN)) {
    yield text.slice(from, index);
    yield { form: form as Mention['form'], ids: ids.split(BETWEEN) };
    from = index + whole.length;
  }
  yield text.slice(from);
}
