import type { FightView } from '../../../shared/contract/fights';
import { coin, count, list, number, weight } from '../../../shared/format';
import { groupBy } from '../../../shared/lists';
import { escapeLine } from '../../../shared/markdown';
import type { Fight } from '../../../shared/model/fight';
import type { LogEntry } from '../../../shared/model/log';
import type { Reader } from '../../../shared/terms';
import { pounds } from '../../../shared/units';
import { targetText } from '../../rules/firing/account';
import { logFor } from '../../rules/secrets';

/** What the fight cost. The players' version names no gun, since they may know one only by its alias. */
export function reportOf({ spent: { ours, foe }, ending, round }: Fight, reader: Reader): FightView['report'] {
  const names = (guns: string[]): string =>
    guns.length === 0 ? 'None' : reader === 'dm' ? list(guns) : number(guns.length);
  const theirs = [
    count(foe.shots, 'shot'),
    `${weight(pounds(foe.powderMlb))} of powder`,
    ...(foe.men ? [`${count(foe.men, 'man', 'men')} killed`] : []),
    ...(foe.guns.length ? [`${list(foe.guns)} lost`] : []),
  ];
  const lines = [
    ['Rounds', number(round)],
    ['Shots', number(ours.shots)],
    ['Powder', weight(pounds(ours.powderMlb))],
    ['Gold spent', coin(ours.cp)],
    ['Men killed by bursts', number(ours.men)],
    ['Guns lost', names(ours.guns)],
    ending && ['Due for service', names(ending.due)],
    ending && ['Crews newly experienced', names(ending.experienced)],
    reader === 'dm' && (foe.powderMlb > 0 || foe.guns.length > 0) && ['The foe', theirs.join(', ')],
  ];
  return lines.filter((line) => !!line).map(([label = '', text = '']) => ({ label, text }));
}

/** Users' words stay words: nothing in them can start a link, a tag, a heading or a new line. */
function plainText(text: string): string {
  return escapeLine(text.replace(/\s+/g, ' '));
}

function entryText({ text, secret, workings = [] }: LogEntry): string[] {
  const rolls = workings.map(({ title, dice }) => {
    const byPurpose = groupBy(dice, ({ purpose, sides }) => `${purpose} d${sides}`);
    const faces = [...byPurpose].map(([kind, like]) => `${kind}: ${like.map(({ face }) => face).join(', ')}`);
    return faces.length ? `${title} (${faces.join('; ')})` : title;
  });
  const [first = '', ...rest] = [text, secret, ...rolls].flatMap((part) => (part ? plainText(part) : []));
  return [`- ${first}`, ...rest.map((part) => `  - ${part}`)];
}

export function fightMarkdown(fight: Fight, entries: LogEntry[], reader: Reader): string {
  // A fight that the players only watched cost them nothing, and what it cost the foe is not theirs to know.
  const cost = reader === 'dm' || fight.spent.ours.shots > 0 ? reportOf(fight, reader) : [];
  const targets = reader === 'dm' ? fight.targets.map((target) => `- ${plainText(targetText(target))}`) : [];
  const record = logFor(reader, entries).flatMap(entryText);
  const parts = [
    [`# ${plainText(fight.name)}`],
    [plainText(`Day ${number(fight.day)}${fight.place && `, ${fight.place}`}.`)],
    cost.map(({ label, text }) => `- **${label}:** ${plainText(text)}`),
    targets.length ? ['## Targets', '', ...targets] : [],
    record.length ? ['## Record', '', ...record] : [],
  ];
  return `${parts.flatMap((lines) => (lines.length ? lines.join('\n') : [])).join('\n\n')}\n`;
}
