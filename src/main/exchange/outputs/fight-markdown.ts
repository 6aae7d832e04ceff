import { number } from '../../../shared/format';
import { groupBy } from '../../../shared/lists';
import { escapeLine } from '../../../shared/markdown';
import type { Audience } from '../../../shared/terms';
import type { CampaignCopy, EntryCopy, FightCopy } from '../../campaign/players/copy';

/** Users' words stay words: nothing in them can start a link, a tag, a heading or a new line. */
export function plainText(text: string): string {
  return escapeLine(text.replace(/\s+/g, ' '));
}

function entryText({ text, secret, workings }: EntryCopy): string[] {
  const rolls = workings.map(({ title, dice }) => {
    const byPurpose = groupBy(dice, ({ purpose, sides }) => `${purpose} d${sides}`);
    const faces = [...byPurpose].map(([kind, like]) => `${kind}: ${like.map(({ face }) => face).join(', ')}`);
    return faces.length ? `${title} (${faces.join('; ')})` : title;
  });
  const [first = '', ...rest] = [text, secret, ...rolls].flatMap((part) => (part ? plainText(part) : []));
  return [`- ${first}`, ...rest.map((part) => `  - ${part}`)];
}

/** Blocks of lines, with an empty line between those that have any. */
export const inBlocks = (blocks: string[][]): string =>
  `${blocks.flatMap((lines) => (lines.length ? lines.join('\n') : [])).join('\n\n')}\n`;

export const titleBlocks = (title: string, audience: Audience): string[][] => [
  [`# ${plainText(title)}`],
  audience === 'dm' ? ['**DM only**'] : [],
];

export function fightBlocks({ day, place, cost, targets, record }: FightCopy): string[][] {
  return [
    [plainText(`Day ${number(day)}${place && `, ${place}`}.`)],
    cost.map(({ label, text }) => `- **${label}:** ${plainText(text)}`),
    targets.length ? ['## Targets', '', ...targets.map((target) => `- ${plainText(target)}`)] : [],
    record.length ? ['## Record', '', ...record.flatMap(entryText)] : [],
  ];
}

export async function fightMarkdown(copy: CampaignCopy, id: string): Promise<string> {
  const fight = await copy.fight(id);
  return inBlocks([...titleBlocks(fight.name, copy.audience), ...fightBlocks(fight)]);
}
