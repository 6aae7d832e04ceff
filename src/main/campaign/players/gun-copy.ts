import type { GunLook } from '../../../shared/look';
import type { Gun } from '../../../shared/model/gun';
import type { Audience, GunStatus } from '../../../shared/terms';
import type { Stat } from '../../../shared/totals';
import { GREEN, type Hands } from '../../rules/bursting';
import { converted, type Converted } from '../../rules/editions';
import { figure } from '../../rules/figures';
import type { GunSpec } from '../../rules/gun-spec';
import { lookOf } from '../../rules/look';
import { riskStats, statsOf } from '../../rules/stats';
import { specOf } from '../campaign';
import { batteryOf, handsFrom, holderOf } from '../holders';
import { descriptionOf, type GunNames } from './names';
import { aboutGun } from './words';

/** Wear is drawn in steps, or every passing day would make every card a changed one. */
const WEAR_STEP = 20;

const FIRING_SHOWS = ['damageSM', 'damageL', 'range', 'rate', 'bands', 'toHit', 'siege'];

interface Glimpse {
  id: string;
  name: string;
  status: GunStatus;
  look: GunLook;
}

export interface SeenGun extends Glimpse {
  stage: 'seen';
  description: string;
}

/** It has figures, but no pattern that they could be traced to. */
export interface TriedGun extends Glimpse {
  stage: 'tried';
  description: string;
  stats: Pick<Stat, 'key' | 'label' | 'text' | 'aside'>[];
  converted: Converted;
  holds: number;
  carried: number | null;
  enchantment: number;
}

/** For the DM, every gun is one of these, with its secrets in it. */
export interface KnownGun extends Glimpse {
  stage: 'known';
  spec: GunSpec;
  hands: Hands;
  holder: string;
}

/** One gun, with no more in it than its reader knows. */
export type GunCopy = SeenGun | TriedGun | KnownGun;

/** Figures are derived afterwards from what is left, so none of them can betray what was taken out. */
function withoutSecrets(names: GunNames, gun: Gun): Gun {
  return {
    ...gun,
    name: names.title(gun),
    description: aboutGun(names, gun, gun.description),
    notes: aboutGun(names, gun, gun.notes),
    alias: '',
    stage: 'known',
    secretNotes: '',
    // Tags are the DM's filing, and may well say "cursed".
    tags: [],
    traits: gun.traits.filter((trait) => trait.found),
    alloy: gun.alloy?.found ? gun.alloy : null,
    enchantment: gun.enchantmentFound ? gun.enchantment : 0,
  };
}

export function drawnLook(spec: GunSpec): GunLook {
  const look = lookOf(spec);
  return { ...look, wear: Math.floor(look.wear / WEAR_STEP) * WEAR_STEP };
}

/** What a foe's crew has learnt is for the DM alone. */
function handsFor(audience: Audience, names: GunNames, gun: Gun): Hands {
  const { battery, crew } = batteryOf(names.campaign, gun.id) ?? {};
  return audience === 'players' && battery?.foe ? GREEN : handsFrom(gun, crew, holderOf(names.campaign, gun));
}

function firingShows(spec: GunSpec, hands: Hands): Pick<TriedGun, 'stats' | 'converted'> {
  const sound = { ...spec, gun: { ...spec.gun, wearParts: 0, shotsSinceService: 0, shotsSinceCleaning: 0 } };
  const risks = riskStats(sound, hands).filter(({ text }) => text !== '0%');
  const stats = [...statsOf(sound).filter(({ key }) => FIRING_SHOWS.includes(key)), ...risks].map(
    ({ key, label, text, aside }) => ({ key, label, text, aside }),
  );
  return { stats, converted: converted(sound) };
}

/** The gun must be one that the reader knows of. */
export function gunCopyOf(names: GunNames, whole: Gun): GunCopy {
  const { campaign, audience } = names;
  const name = names.title(whole);
  const spec = specOf(campaign, audience === 'dm' ? whole : withoutSecrets(names, whole));
  const glimpse = { id: whole.id, name, status: whole.status, look: drawnLook(spec) };
  const stage = names.stageOf(whole);
  const hands = handsFor(audience, names, whole);
  if (stage === 'known') return { ...glimpse, stage, spec, hands, holder: holderOf(campaign, whole)?.name ?? '' };
  const description = descriptionOf(campaign, spec.gun);
  if (stage !== 'tried') return { ...glimpse, stage: 'seen', description };
  const { enchantment, carried } = spec.gun;
  return {
    ...glimpse,
    stage,
    description,
    ...firingShows(spec, hands),
    holds: figure(spec, 'holds'),
    carried,
    enchantment,
  };
}
