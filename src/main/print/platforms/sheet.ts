import { number } from '../../../shared/format';
import type { Sheet } from '../../../shared/paper';
import { HULL } from '../../../shared/platforms';
import type { CampaignCopy, PlatformCopy } from '../../campaign/players/copy';
import { marksFor, withMarks } from '../marks';
import { shipBands } from './ship';
import { strongholdBands } from './stronghold';

/** A stronghold or a ship, kept in pencil. */
export function platformSheet(copy: CampaignCopy, platform: PlatformCopy): Sheet {
  const ship = 'sides' in platform;
  return withMarks(marksFor(copy.audience), () => ({
    title: copy.audience === 'dm' ? `${platform.name} (DM)` : platform.name,
    subtitle: `${ship ? HULL[platform.look.hull] : 'Stronghold'} · ${copy.name} · day ${number(copy.day)}`,
    elevation: platform.look,
    pages: 1,
    bands: ship ? shipBands(copy.rules, platform) : strongholdBands(copy.rules, platform),
  }));
}
