// The one place where secrets are taken out. Whatever is printed, exported or copied is made from a `CampaignCopy`,
// and lint keeps the code that makes it from importing anything else of a campaign.
import { number } from '../../../shared/format';
import { groupBy } from '../../../shared/lists';
import type { Gun } from '../../../shared/model/gun';
import type { Load } from '../../../shared/model/load';
import type { LogEntry, Working } from '../../../shared/model/log';
import type { Pattern } from '../../../shared/model/pattern';
import { Refusal } from '../../../shared/result';
import type { FightScene } from '../../../shared/scene';
import type { Audience, Stage } from '../../../shared/terms';
import { agoInWords } from '../../rules/ageing/history';
import type { Gunner } from '../../rules/firing/shot';
import type { Rules } from '../../rules/rulebook/rules';
import { unfit } from '../../rules/service';
import { atLocalPrices } from '../../rules/stores/market';
import { gunnerOf } from '../batteries/gunners';
import { armoryGuns, patternsInPlay, specOf, type Campaign } from '../campaign';
import { Field } from '../fights/field';
import { openName } from '../fights/naming';
import { reportOf, targetLinesOf } from '../fights/report';
import { inDayOrder, TAG, type LogReader } from '../log';
import { platformOf } from '../platforms/platforms';
import { fieldCopyOf } from './field-copy';
import { gunCopyOf, type GunCopy } from './gun-copy';
import { GunNames, type StageOf } from './names';
import { platformCopyOf, type PlatformCopy } from './platform-copy';
import { shownIn, type Shown } from './showing';
import { inWords } from './words';

export { drawnLook, type GunCopy, type KnownGun, type SeenGun, type TriedGun } from './gun-copy';
export type { PartCopy, PlatformCopy, ShipCopy, StrongholdCopy } from './platform-copy';

/** A log entry in its reader's words. The players' has no secret and no workings. */
export interface EntryCopy {
  day: number;
  /** `Day 12`, or for a past before the calendar, `3 years ago`. */
  when: string;
  text: string;
  secret: string;
  workings: Working[];
}

export interface BatteryCopy {
  name: string;
  /** `served` is how it is manned and loaded, and is null where that is a foe's secret. */
  guns: { gun: GunCopy; fit: boolean; served: { gunner: Gunner; load: Load } | null }[];
}

export interface FightCopy {
  name: string;
  day: number;
  place: string;
  cost: { label: string; text: string }[];
  targets: string[];
  record: EntryCopy[];
  /** The guns that its record names. */
  gunIds: string[];
}

/** A campaign as one reader knows it. A gun that they know nothing of is in no list, and cannot be asked for. */
export interface CampaignCopy {
  audience: Audience;
  name: string;
  day: number;
  rules: Rules;
  /** The rules, with the prices of the place. */
  localRules: Rules;
  pattern(id: string): Pattern;
  /** Those that are sold, or that the reader knows a gun in the armory to be of. */
  patternsInPlay(): Pattern[];
  /** Oldest first. */
  gunIds(which: 'held' | 'all'): string[];
  stageOf(gunId: string): Stage;
  gun(id: string): GunCopy;
  /** Tells a gun from others for life. Its id would not do outside, since a gap in the ids betrays a hidden gun. */
  keyOf(gunId: string): string;
  /** The notable entries of each of these guns, in the order of their days. Only a Known gun has any. */
  histories(gunIds: string[]): Promise<Map<string, EntryCopy[]>>;
  /** A foe's are the DM's alone. */
  batteryIds(): string[];
  battery(id: string): BatteryCopy;
  /** A stronghold or a ship. */
  platform(id: string): PlatformCopy;
  /** Of those that the reader has a record of. */
  fights(): Promise<FightCopy[]>;
  fight(id: string): Promise<FightCopy>;
  /** What the players' window is about. */
  shown(sitting: string): Shown;
  /** A running fight as it stands. It is only ever the players'. */
  field(fightId: string): FightScene;
}

function entriesFor(names: GunNames, entries: LogEntry[]): EntryCopy[] {
  const { header, rules } = names.campaign;
  const isUnknown = (id: string): boolean => {
    const gun = names.campaign.guns.find(id);
    return !!gun && names.stageOf(gun) === 'unknown';
  };
  return entries.flatMap((entry) => {
    const { day, workings = [], mentions = [], gunIds = [], fightId } = entry;
    const text = inWords(names, entry);
    const when = day > 0 || day >= header.day ? `Day ${number(day)}` : agoInWords(header.day - day, rules);
    if (names.audience === 'dm') return { day, when, text, secret: inWords(names, entry, 'secret'), workings };
    // A sentence about several guns can leave some out, but the tale of a volley cannot.
    const named = mentions.some((one) => one.in === 'text' && one.form !== 'person' && one.ids.every(isUnknown));
    const hidden = !text || named || (fightId !== undefined && gunIds.some(isUnknown));
    return hidden ? [] : { day, when, text, secret: '', workings: [] };
  });
}

const keyAt = (seed: number, place: number): string => `${seed}.${place}`;

/** Every key that a gun of the campaign can have had, whoever knew of it. It is no part of a copy. */
export function everyKey({ guns }: Campaign): string[] {
  return [...groupBy(guns.all(), ({ seed }) => seed)].flatMap(([seed, like]) => like.map((_, at) => keyAt(seed, at)));
}

function copyOf(campaign: Campaign, log: LogReader, audience: Audience, stageOf: StageOf): CampaignCopy {
  const names = new GunNames(campaign, audience, stageOf);
  const stageAt = (id: string): Stage => stageOf(campaign.guns.get(id));
  const knows = (id: string): boolean => stageAt(id) !== 'unknown';
  const gun = (id: string): GunCopy => {
    if (!knows(id)) throw new Refusal('not-found', 'The players know nothing of that gun.');
    return gunCopyOf(names, campaign.guns.get(id));
  };
  let alike: Map<number, Gun[]> | undefined;
  const copy: CampaignCopy = {
    ...{ audience, gun, stageOf: stageAt },
    name: campaign.header.name,
    day: campaign.header.day,
    rules: campaign.rules,
    localRules: atLocalPrices(campaign),
    pattern: (id) => campaign.patterns.get(id),
    patternsInPlay: () => patternsInPlay(campaign, (one) => stageOf(one) === 'known'),
    gunIds: (which) =>
      armoryGuns(campaign).flatMap(({ id, status }) => (knows(id) && (which === 'all' || status === 'held') ? id : [])),

    keyOf(gunId) {
      alike ??= groupBy(
        campaign.guns.all().filter(({ id }) => knows(id)),
        ({ seed }) => seed,
      );
      const { seed } = campaign.guns.get(gunId);
      return keyAt(seed, alike.get(seed)?.findIndex(({ id }) => id === gunId) ?? 0);
    },

    async histories(gunIds) {
      const known = new Map(gunIds.flatMap((id) => (stageAt(id) === 'known' ? [[id, [] as EntryCopy[]]] : [])));
      const entries = known.size > 0 ? await log({ tags: [...known.keys()].map(TAG.notable) }) : [];
      for (const entry of inDayOrder(entries)) {
        const told = entriesFor(names, [entry]);
        for (const id of entry.gunIds ?? []) known.get(id)?.push(...told);
      }
      return known;
    },

    batteryIds: () => campaign.batteries.all().flatMap(({ id, foe }) => (foe && audience !== 'dm' ? [] : id)),

    battery(id) {
      const { name, foe, posts } = campaign.batteries.get(id);
      const guns = posts
        .filter(({ gunId }) => knows(gunId))
        .map(({ gunId, crew, load }) => {
          const spec = specOf(campaign, gunId);
          const served = audience === 'players' && foe ? null : { gunner: gunnerOf(campaign, spec, crew), load };
          return { gun: gun(gunId), fit: unfit(spec) === null, served };
        });
      return { name, guns };
    },

    shown: (sitting) => shownIn(campaign, sitting),
    field: (id) => fieldCopyOf(campaign, campaign.fights.get(id)),
    platform: (id) => platformCopyOf(campaign, audience, platformOf(campaign, id), (ids) => ids.filter(knows).map(gun)),

    async fights() {
      const all = await Promise.all(campaign.fights.all().map(({ id }) => copy.fight(id)));
      return all.filter(({ record }) => record.length > 0);
    },

    async fight(id) {
      const fight = campaign.fights.get(id);
      const field = new Field(campaign, fight);
      const dm = audience === 'dm';
      const entries = await log({ tags: [TAG.fight(id)] });
      const named = entries
        .filter((entry) => entriesFor(names, [entry]).length > 0)
        .flatMap(({ mentions = [] }) => mentions.filter((one) => one.form !== 'person' && (dm || one.in === 'text')))
        .flatMap(({ ids }) => ids);
      return {
        name: dm ? fight.name : openName(fight),
        day: fight.day,
        // It may be where a foe's gun was kept.
        place: dm ? fight.place : '',
        // A fight that the players only watched cost them nothing.
        cost: dm || fight.spent.ours.shots > 0 ? reportOf(field, audience) : [],
        targets: dm ? targetLinesOf(field) : [],
        record: entriesFor(names, entries),
        gunIds: [...new Set(named)].filter((gunId) => campaign.guns.find(gunId) && knows(gunId)),
      };
    },
  };
  return copy;
}

/** The players' campaign. `stageOf` is for a card that is made ahead of time. */
export function playersCopy(campaign: Campaign, log: LogReader, stageOf: StageOf = (gun) => gun.stage): CampaignCopy {
  return copyOf(campaign, log, 'players', stageOf);
}

export function copyFor(audience: Audience, campaign: Campaign, log: LogReader): CampaignCopy {
  return audience === 'dm' ? copyOf(campaign, log, 'dm', () => 'known') : playersCopy(campaign, log);
}
