import { expect, test } from 'vitest';
import { FIGURE } from '../../../shared/figure-labels';
import { KIND } from '../../../shared/labels';
import { ruleText } from '../../../shared/rule';
import { BOOK_PATTERNS } from '../patterns/catalog';
import { standardSpec } from '../gun-spec';
import { statsOf } from '../stats';
import { CONTENTS } from './contents';
import { BOOK_RULES, listRules } from './rules';

const row = (cells) => `| ${cells.join(' | ')} |`;
const table = (head, rows) => [head, head.map(() => '---'), ...rows].map(row).join('\n');

function sectionPage([name, title]) {
  const rows = listRules(BOOK_RULES[name]).map((rule) => [
    `**${rule.label}.** ${rule.help}`,
    ruleText(rule, rule.value),
    rule.kind === 'house' ? KIND.house : `${KIND[rule.kind]}, ${rule.source}`,
    `\`${rule.key}\``,
  ]);
  return `### ${title}\n\n${table(['Rule', 'Default', 'Source', 'Key'], rows)}`;
}

function patternsPage() {
  const columns = {
    damageSM: FIGURE.damageSM,
    damageL: FIGURE.damageL,
    range: 'Range',
    rate: 'Rate',
    crew: 'Crew',
    siege: 'Siege',
    powderLb: 'Powder',
    shotLb: 'Shot',
    caliberIn: 'Bore',
    weightLb: 'Weight',
    cost: 'Price',
  };
  const rows = BOOK_PATTERNS.map((pattern) => {
    const stats = statsOf(standardSpec(pattern, BOOK_RULES));
    const cell = (key) => {
      const stat = stats.find((other) => other.key === key);
      return stat ? `${stat.text}${{ published: '', ruling: ' (R)', house: ' (H)' }[stat.kind]}` : '';
    };
    return [pattern.name, ...Object.keys(columns).map(cell)];
  });
  const key =
    'A figure is published unless it is marked as a ruling (R) or a house number (H). Siege values are against wood, earth, soft stone and hard rock.';
  return `## Patterns\n\n${key}\n\n${table(['Pattern', ...Object.values(columns)], rows)}`;
}

test('docs/rulebook.md has every number as it now stands', async () => {
  const page = [
    '# The rulebook',
    'Every default, with its source. [Rules and rulings](rules.md) says how they are read. This page is written from the code by `npm run unit -- -u`.',
    patternsPage(),
    ...Object.entries(CONTENTS).flatMap(([chapter, titles]) => [
      `## ${chapter}`,
      ...Object.entries(titles).map(sectionPage),
    ]),
  ];
  await expect(`${page.join('\n\n')}\n`).toMatchFileSnapshot('../../../../docs/rulebook.md');
});
