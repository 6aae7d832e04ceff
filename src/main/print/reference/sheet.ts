import { ALL_SECTIONS, type ReferenceSection } from '../../../shared/contract/print';
import type { Section, Sheet } from '../../../shared/paper';
import type { CampaignCopy } from '../../campaign/players/copy';
import { standardSpec } from '../../rules/gun-spec';
import { withMarks } from '../marks';
import { field } from './field';
import { bursting, firingSteps, loads, misfires } from './firing';
import { gunTables, reloading } from './guns';
import { hitting, numberNeeded, structures } from './hitting';
import { prices, wear } from './upkeep';

/** All that it takes to run guns with the laptop shut, by the campaign's own rules. */
export function referenceSheet(copy: CampaignCopy, chosen: readonly ReferenceSection[]): Sheet {
  const { rules } = copy;
  const specs = copy.patternsInPlay().map((pattern) => standardSpec(pattern, rules));
  const bootHill = specs.some(({ pattern }) => pattern.era === 'boot-hill');
  const band = (columns: number, parts: Partial<Record<ReferenceSection, Section[]>>): Sheet['bands'][number] => ({
    columns,
    sections: ALL_SECTIONS.flatMap((name) => (chosen.includes(name) && parts[name]) || []),
  });
  const sheet = withMarks('all', () => ({
    title: `Black powder reference${copy.audience === 'dm' ? ' (DM)' : ''}`,
    subtitle: copy.name,
    pages: 2,
    bands: [
      band(1, { guns: gunTables(specs) }),
      band(3, {
        firing: [firingSteps(rules)],
        bursting: [bursting(specs, rules)],
        misfires: [misfires(specs, rules)],
        loads: [loads(rules)],
        field: [field(specs, rules)],
      }),
      band(1, { reloading: [reloading(specs, rules)], hitting: [numberNeeded(rules)] }),
      band(3, {
        hitting: hitting(rules),
        structures: [structures(rules)],
        wear: [wear(rules)],
        prices: [prices(copy.localRules)],
      }),
    ],
  }));
  const after = `After Dragon #60 and #70, the DMG${bootHill ? ', Boot Hill' : ''} and the PHB.`;
  return { ...sheet, legend: `${sheet.legend} ${after}`.trim() };
}
