import { ALL_SECTIONS, type ReferenceSection } from '../../../shared/contract/print';
import type { Section, Sheet } from '../../../shared/paper';
import type { Campaign } from '../../campaign/campaign';
import { atLocalPrices } from '../../rules/stores/market';
import { SHEET_LEGEND } from '../blocks';
import { bursting, firingSteps, loads, misfires } from './firing';
import { gunTables, piecesInPlay, reloading } from './guns';
import { hitting, structures } from './hitting';
import { prices, wear } from './upkeep';

/** All that it takes to run guns with the laptop shut, by the campaign's own rules. */
export function referenceSheet(campaign: Campaign, chosen: readonly ReferenceSection[]): Sheet {
  const { rules, header } = campaign;
  const pieces = piecesInPlay(campaign);
  const sections: Record<ReferenceSection, Section[]> = {
    guns: [],
    firing: [firingSteps(rules)],
    bursting: [bursting(pieces, rules)],
    misfires: [misfires(pieces, rules)],
    reloading: [reloading(pieces, campaign)],
    hitting: hitting(rules),
    structures: [structures(rules)],
    loads: [loads(rules)],
    field: [],
    wear: [wear(rules)],
    prices: [prices(atLocalPrices(campaign))],
  };
  return {
    title: 'Black powder reference',
    subtitle: header.name,
    legend: `${SHEET_LEGEND} After Dragon #60 and #70, the DMG and the PHB.`,
    pages: 2,
    bands: [
      { columns: 1, sections: chosen.includes('guns') ? gunTables(pieces) : [] },
      { columns: 3, sections: ALL_SECTIONS.flatMap((name) => (chosen.includes(name) ? sections[name] : [])) },
    ],
  };
}
