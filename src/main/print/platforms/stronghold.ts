import { count, fraction, number } from '../../../shared/format';
import { MATERIAL } from '../../../shared/labels';
import type { Section } from '../../../shared/paper';
import { PART_KIND } from '../../../shared/platforms';
import type { PartCopy, StrongholdCopy } from '../../campaign/players/copy';
import { shoringOf } from '../../rules/platforms/walls';
import type { Rules } from '../../rules/rulebook/rules';
import { heading, line, present } from '../blocks';
import { marked } from '../marks';
import { emptyBoxes, gunBands, MOST_BOXES, pointBoxes, type Bands } from './common';

function partSection({ name, kind, material, figures }: PartCopy, place: number, ruin: number, most: number): Section {
  const title = `${place}. ${name}`;
  const what = `${PART_KIND[kind]} of ${MATERIAL[material].toLowerCase()}`;
  const seen = ruin === 1 ? 'breached' : ruin > 0 ? 'battered' : 'whole';
  if (!figures) return present([heading(title, seen), line('', what, 'a box for each hit'), emptyBoxes()]);
  const { heightFt, thicknessFt, breachFt, points, left } = figures;
  const measures = kind === 'wall' ? [`${thicknessFt} ft thick`, `a breach ${breachFt} ft wide`] : [];
  return present([
    heading(title, `${fraction(left)} of ${fraction(points)} points${left > 0 ? '' : ', breached'}`),
    line('', what, `${heightFt} ft high`, ...measures),
    ...pointBoxes(points, points - left, most),
  ]);
}

export function strongholdBands(rules: Rules, { figures, parts, look }: StrongholdCopy): Bands {
  const { siege, rebuilding } = rules;
  const crowded = parts.length > 10;
  const sections = parts.map((part, at) =>
    partSection(part, at + 1, look.parts[at]?.ruin ?? 0, crowded ? 10 : parts.length > 6 ? MOST_BOXES : 2 * MOST_BOXES),
  );
  const manning: Section | null = figures && [
    {
      type: 'figures',
      figures: [
        { label: 'Garrison', text: number(figures.garrison) },
        { label: 'Workers', text: number(figures.workers) },
        {
          label: 'Shored up in a night',
          text: marked(count(shoringOf(rules, figures.workers), 'point'), siege.workers),
          aside: `up to ${siege.shored.value}% of the day’s loss`,
        },
        {
          label: 'Rebuilt in a week',
          text: marked(count(rebuilding.stone.value, 'point'), rebuilding.stone),
          aside: 'of stone',
        },
        { label: 'Day of the siege', text: '' },
      ],
    },
  ];
  return [
    ...(manning ? [{ columns: 1, sections: [manning] }] : []),
    { columns: crowded ? 3 : 2, sections },
    ...gunBands(parts.map(({ name, guns }, at) => [look.parts[at]?.ruin === 1 ? `${name}, silenced` : name, guns])),
  ];
}
