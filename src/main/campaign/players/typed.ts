import { groupBy } from '../../../shared/lists';
import type { Gun } from '../../../shared/model/gun';
import type { LogEntry, Mention, Words } from '../../../shared/model/log';
import type { Campaign } from '../campaign';
import { mentionsIn, type Link } from './linking';
import { GunNames } from './names';
import { inWords } from './words';

/**
 * The guns and people that the DM has named in an entry. Its own guns come first. Another gun counts only if its name is
 * its own, and not just its pattern's. An entry that is being edited keeps the mentions whose words are still there.
 */
export function mentionsTyped(
  campaign: Campaign,
  typed: Words,
  about: Pick<LogEntry, 'gunIds'> & Partial<Words>,
): Mention[] | undefined {
  const names = new GunNames(campaign, 'dm');
  const before = (about.mentions ?? []).map((mention): Link => {
    const text = about[mention.in]?.slice(mention.at, mention.at + mention.length) ?? '';
    return { ...mention, words: inWords(names, { text, mentions: [{ ...mention, in: 'text', at: 0 }] }) };
  });
  const own = (about.gunIds ?? []).flatMap((id) => campaign.guns.find(id) ?? []);
  const named = campaign.guns.all().filter((gun) => gun.name !== campaign.patterns.get(gun.patternId).name);
  const linksTo = (guns: Gun[]): Link[] =>
    [...groupBy(guns, ({ name }) => name)].flatMap(([words, [first, ...namesakes]]) => {
      // Of namesakes, the one that the players know least stands for all.
      const { id } = [first, ...namesakes].find(({ stage, alias }) => alias || stage !== 'known') ?? first;
      return { words, form: 'name', ids: [id] };
    });
  const people = campaign.people.all().map(({ id, name }): Link => ({ words: name, form: 'person', ids: [id] }));
  return mentionsIn(typed, [...before, ...linksTo(own), ...linksTo(named), ...people]);
}
