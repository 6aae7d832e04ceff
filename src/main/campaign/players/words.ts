import { capital, count, list, spelled } from '../../../shared/format';
import type { Gun } from '../../../shared/model/gun';
import type { Mention, Words } from '../../../shared/model/log';
import { hasTokens, partsOf } from '../../rules/mentions';
import type { Campaign } from '../campaign';
import { mentionsIn } from './linking';
import { GunNames } from './names';
import { LIMITS } from '../../../shared/limits';

// Mentions of guns and people, put into words.

type Part = 'text' | 'secret';
type Mentioned = Pick<Mention, 'form' | 'ids'>;

const beginsSentence = (before: string): boolean => /(^|[.!?\n–]”?|“)\s*$/.test(before.slice(-4));

/** `The Widow` is `the Widow` within a sentence. */
const inSentence = (name: string, opening: boolean): string => name.replace(/^the(?= )/i, opening ? 'The' : 'the');

function gunWords(names: GunNames, form: Mention['form'], guns: Gun[], opening: boolean): string {
  const [only] = guns.length === 1 ? guns : [];
  const named = (): string => (only ? names[opening ? 'title' : 'written'](only) : count(guns.length, 'gun'));
  if (form === 'name') return named();
  if (form === 'was') return `${named()} ${only ? 'was' : 'were'}`;
  // “Caliver 23” is a stock number, and means nothing to those who hear it.
  const stock = form === 'roll' && guns.some((gun) => / \d+$/.test(gun.name) && !names.aliasOf(gun));
  const spoken = form === 'count' || stock ? [] : guns.map((gun) => inSentence(names.spoken(gun), false));
  const counted = new Set(spoken).size < guns.length;
  const words = counted ? `${spelled(guns.length)} ${names.nounFor(guns)}${only ? '' : 's'}` : list(spoken);
  return opening ? capital(words) : words;
}

/** `written` is what it said when it was logged, which stands for someone or something that is gone. */
function wordsFor(names: GunNames, { form, ids }: Mentioned, before: string, written = ''): string {
  const { campaign, audience } = names;
  const opening = beginsSentence(before);
  if (form === 'person') return inSentence(campaign.people.find(ids[0] ?? '')?.name ?? written, opening);
  const found = ids.flatMap((id) => campaign.guns.find(id) ?? []);
  if (audience === 'dm' && found.length < ids.length) return written;
  const known = found.filter((gun) => names.stageOf(gun) !== 'unknown');
  const guns = audience === 'players' && known.length > 0 ? known : found;
  if (guns.length > 0) return gunWords(names, form, guns, opening);
  const gone = ids.length > 1 ? 'some weapons' : 'a weapon';
  return (opening ? capital(gone) : gone) + (form === 'was' ? (ids.length > 1 ? ' were' : ' was') : '');
}

/** The text or the secret of an entry, with each name as this reader knows it today. */
export function inWords(names: GunNames, words: Words, part: Part = 'text'): string {
  const stored = words[part] ?? '';
  let [told, from] = ['', 0];
  for (const mention of words.mentions ?? []) {
    if (mention.in !== part) continue;
    told += stored.slice(from, mention.at);
    from = mention.at + mention.length;
    told += wordsFor(names, mention, told, stored.slice(mention.at, from));
  }
  return told + stored.slice(from);
}

/** What the DM wrote on a gun, perhaps before it had an alias, with the reader's name for it in place of its own. */
export function aboutGun(names: GunNames, gun: Gun, text: string): string {
  const { id, name, patternId } = gun;
  // A pattern's name is an ordinary word: "a dragon's head".
  if (!text || names.title(gun) === name || name === names.campaign.patterns.get(patternId).name) return text;
  return inWords(names, { text, mentions: mentionsIn({ text }, [{ words: name, form: 'spoken', ids: [id] }]) });
}

/** Both parts as the DM reads them. */
export function forDm(campaign: Campaign, words: Words): { text: string; secret: string } {
  const names = new GunNames(campaign, 'dm');
  return { text: inWords(names, words), secret: inWords(names, words, 'secret') };
}

/** A line that the DM reads aloud, and the figures under it. */
export function toReadAloud(campaign: Campaign, words: Words): { text: string; secret: string } {
  return { ...forDm(campaign, words), text: inWords(new GunNames(campaign, 'players'), words) };
}

/** Turns the tokens of a command's sentences into the DM's words for them, and notes where each stands. */
export function withMentions(campaign: Campaign, given: Pick<Words, Part>): Words {
  const names = new GunNames(campaign, 'dm');
  const mentions: Mention[] = [];
  const resolved = (part: Part, text: string): string => {
    let told = '';
    for (const piece of partsOf(text)) {
      const words = typeof piece === 'string' ? piece : wordsFor(names, piece, told);
      // A hundred targets with long names can run past what an entry holds.
      const room = LIMITS.noteLength - told.length;
      if (words.length > room) return typeof piece === 'string' ? told + words.slice(0, room) : told;
      if (typeof piece !== 'string') mentions.push({ ...piece, in: part, at: told.length, length: words.length });
      told += words;
    }
    return told;
  };
  const text = resolved('text', given.text);
  const secret = given.secret === undefined ? undefined : resolved('secret', given.secret);
  return { text, ...(secret !== undefined && { secret }), ...(mentions.length > 0 && { mentions }) };
}

/** For a sentence that is shown to the DM and not kept. */
export function withoutTokens(campaign: Campaign, text: string): string {
  return hasTokens(text) ? withMentions(campaign, { text }).text : text;
}
