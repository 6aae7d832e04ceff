import { fold } from '../../../shared/format';
import { groupBy } from '../../../shared/lists';
import type { Gun } from '../../../shared/model/gun';
import type { IfThere } from '../../../shared/sheets';
import type { Campaign } from '../../campaign/campaign';
import { holderOf } from '../../campaign/holders';
import { numbered } from '../../campaign/new-guns';
import type { Steps } from '../../long-work';
import type { Lot } from './gun-rows';

/** One gun of a row, and what will become of it. */
export interface PlannedGun {
  lot: Lot;
  name: string;
  /** The gun in the armory that it is taken for. */
  twin?: Gun;
  differs: boolean;
  action: IfThere;
}

/** What a row says of a gun that is there already. An empty cell changes nothing, and an order stays with its smith. */
export function changesTo(twin: Gun, { facts, ...lot }: Lot): Partial<Gun> {
  const shots = lot.shots ?? Math.max(twin.shots, lot.shotsSinceService ?? 0);
  const changes = {
    ...facts,
    shots,
    shotsSinceService: lot.shotsSinceService ?? Math.min(twin.shotsSinceService, shots),
  };
  if (twin.status === 'ordered' || facts.status === 'ordered') delete changes.status;
  // As when they are typed: an alias hides the pattern, and a new enchantment is yet to be found.
  if (facts.alias && !twin.alias && twin.stage === 'known') changes.stage ??= 'tried';
  if ((facts.enchantment ?? twin.enchantment) !== twin.enchantment) changes.enchantmentFound ??= false;
  const kept = (key: string): unknown => {
    const value = twin[key as keyof Gun];
    return typeof value === 'string' ? value.trim() : value;
  };
  return Object.fromEntries(Object.entries(changes).filter(([key, value]) => value !== kept(key)));
}

/**
 * Pairs each gun of the sheet with at most one of the same name and pattern in the armory. Those with the same holder
 * pair first, and a gun with no name of its own pairs only so, since Aldo's caliver is not Wren's.
 */
export function* planGuns(campaign: Campaign, lots: Lot[], ifThere: IfThere): Steps<PlannedGun[]> {
  // A row is numbered by itself, so that it has the same names when it is imported again.
  const planned = lots.flatMap((lot) =>
    numbered(lot.name ?? lot.pattern.name, lot.count, 0).map((name): PlannedGun => {
      return { lot, name, differs: false, action: 'add' };
    }),
  );
  const holderName = (gun: Gun): string => fold(holderOf(campaign, gun)?.name ?? '');
  const unpaired = new Set(campaign.guns.all());
  for (const byHolder of [true, false]) {
    const key = (patternId: string, name: string, holder: string): string =>
      [patternId, fold(name), byHolder ? holder : ''].join('\n');
    const alike = groupBy([...unpaired].reverse(), (gun) => key(gun.patternId, gun.name, holderName(gun)));
    for (const one of planned) {
      yield;
      const { lot } = one;
      if (one.twin || (!byHolder && !lot.name)) continue;
      const twin = alike.get(key(lot.pattern.id, one.name, fold(lot.holder ?? '')))?.pop();
      if (!twin) continue;
      unpaired.delete(twin);
      const handed = lot.holder !== undefined && fold(lot.holder) !== holderName(twin);
      const differs = handed || Object.keys(changesTo(twin, lot)).length > 0;
      Object.assign(one, { twin, differs, action: ifThere === 'update' && !differs ? 'skip' : ifThere });
    }
  }
  return planned;
}
