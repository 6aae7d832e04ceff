import { capital } from '../../../shared/format';
import { groupBy } from '../../../shared/lists';
import type { BatteryGun } from '../../../shared/model/battery';
import type { Battered, Carrier, Combatant, CombatantOf, Creature, Health } from '../../../shared/model/combatant';
import type { Fight, FightGun, Position } from '../../../shared/model/fight';
import type { Part, Platform } from '../../../shared/model/platform';
import type { TargetFacts } from '../../../shared/model/target';
import { SHIP_SIDES, type ShipSide } from '../../../shared/platforms';
import { Refusal } from '../../../shared/result';
import { weaponKind } from '../../../shared/weapon-kinds';
import { leastCrew } from '../../rules/crews';
import { pointsLeft, pointsOf, sizeOfPart } from '../../rules/platforms/walls';
import { specOf, type Campaign } from '../campaign';
import type { Draft } from '../draft';
import { platformOf } from '../platforms/platforms';

export const isCreature = (one: Combatant): one is Creature => one.kind === 'person' || one.kind === 'troop';

export const isCarrier = (one: Combatant): one is Carrier => one.kind === 'part' || one.kind === 'ship';

export const isFallen = (health: Health | null): boolean => !!health && health.taken >= health.points;

export const batteryIdOf = ({ served }: FightGun): string | null => ('batteryId' in served ? served.batteryId : null);

export const distance = (a: Combatant, b: Combatant): number => Math.round(Math.abs(a.at - b.at) * 100) / 100;

/** What a gun stands on. Its `side` is null on a part, and in a ship's hold. */
export interface Mount {
  carrier: Carrier;
  side: ShipSide | null;
}

/** A fight with the campaign that keeps its people, guns and crews. It answers for things as they now stand. */
export class Field<World extends Campaign = Campaign> {
  private byId = new Map<string, Combatant>();
  private stations = new Map<string, FightGun[]>();
  private readonly places = new Map<string, number>();
  private readonly mounts = new Map<string, Mount>();

  constructor(
    readonly campaign: World,
    readonly fight: Fight,
  ) {
    this.muster();
  }

  /** Call it when combatants or guns have come or gone. */
  muster(): void {
    this.byId = new Map(this.fight.combatants.map((one) => [one.id, one]));
    this.stations = groupBy(this.fight.stations, ({ combatantId }) => combatantId);
    for (const { batteryId } of this.fight.positions) {
      this.campaign.batteries.get(batteryId).posts.forEach(({ gunId }, index) => this.places.set(gunId, index));
    }
    this.mounts.clear();
    for (const carrier of this.fight.ending ? [] : this.fight.combatants.filter(isCarrier)) {
      const platform = this.platformOf(carrier);
      const places = new Map(platform.mounts.map(({ gunId, at }) => [gunId, at]));
      for (const { gunId } of this.stationsOn(platform)) {
        const at = places.get(gunId);
        if (carrier.kind === 'part' && carrier.partId !== at) continue;
        this.mounts.set(gunId, { carrier, side: SHIP_SIDES.find((side) => side === at) ?? null });
      }
    }
  }

  /** Until something happens, the DM is only setting the field. */
  isBeingSet(): boolean {
    return this.fight.round === 1 && this.fight.lines.length === 0;
  }

  platformOf({ platformId }: Carrier): Platform {
    return platformOf(this.campaign, platformId);
  }

  partOf({ platformId, partId }: CombatantOf<'part'>): Part {
    const part = this.campaign.strongholds.get(platformId).parts.find(({ id }) => id === partId);
    if (!part) throw new Error(`The part ${partId} is missing from its stronghold`);
    return part;
  }

  private stationsOn({ batteryId }: Platform): FightGun[] {
    return this.fight.stations.filter((station) => batteryId !== null && batteryIdOf(station) === batteryId);
  }

  mountOf(gunId: string): Mount | undefined {
    return this.mounts.get(gunId);
  }

  /** For a gun with its crew. People go where they like. */
  mountUnder(one: Combatant): Mount | undefined {
    return one.kind === 'gun' ? this.mounts.get(one.gunId ?? '') : undefined;
  }

  /** A whole stronghold or ship, with all who serve its guns. Anything else is its own company. */
  companyOf(one: Combatant): Combatant[] {
    if (!isCarrier(one)) return [one];
    const serving = new Set(this.stationsOn(this.platformOf(one)).map(({ combatantId }) => combatantId));
    return this.fight.combatants.filter((other) =>
      isCarrier(other) ? other.platformId === one.platformId : serving.has(other.id),
    );
  }

  /** For the siege roll and siege damage. */
  buildOf(one: Battered): Pick<TargetFacts, 'size' | 'material'> {
    const { rules, ships } = this.campaign;
    if (one.kind === 'ship') return { size: rules.hull[ships.get(one.platformId).hull].size.value, material: 'wood' };
    if (one.kind !== 'part') return { size: one.size, material: one.material };
    const part = this.partOf(one);
    return { size: sizeOfPart(part), material: part.material };
  }

  find(id: string | null): Combatant | undefined {
    return this.byId.get(id ?? '');
  }

  get(id: string): Combatant {
    const found = this.find(id);
    if (!found) throw new Refusal('not-found', 'That one is not in this fight.');
    return found;
  }

  some(ids: readonly string[]): Combatant[] {
    return [...new Set(ids)].map((id) => this.get(id));
  }

  side(foe: boolean): Combatant[] {
    return this.fight.combatants.filter((one) => one.foe === foe);
  }

  gunsOf({ id }: Combatant): FightGun[] {
    return this.stations.get(id) ?? [];
  }

  positionOf(station: FightGun): Position | undefined {
    const id = batteryIdOf(station);
    return this.fight.positions.find(({ batteryId }) => batteryId === id);
  }

  /** A gun's crew and load. Those who bring a gun of their own know it. */
  postOf({ gunId, served }: FightGun): BatteryGun {
    if ('men' in served) {
      const spec = specOf(this.campaign, gunId);
      return { gunId, load: served.load, crew: { ...leastCrew(spec), men: served.men, patternIds: [spec.pattern.id] } };
    }
    const post = this.campaign.batteries.get(served.batteryId).posts[this.places.get(gunId) ?? -1];
    if (!post) throw new Error(`The gun ${gunId} is missing from its battery`);
    return post;
  }

  /** The men who serve a gun combatant. */
  menOf(one: Combatant): number {
    const [station] = one.kind === 'gun' ? this.gunsOf(one) : [];
    return station ? this.postOf(station).crew.men : 0;
  }

  /** A gun that is carried, so that whoever has it is the thing to shoot at. */
  isHandGun(one: Combatant): boolean {
    const [station] = one.kind === 'gun' ? this.gunsOf(one) : [];
    const kind = station && weaponKind(specOf(this.campaign, station.gunId).pattern);
    return !!kind && !kind.crewed && !kind.trap;
  }

  /** Of each of a troop, and otherwise of the one. Null for a person whose hit points are not kept. */
  healthsOf(one: Combatant): (Health | null)[] {
    if (one.kind === 'troop') return one.members;
    if (one.kind === 'gun' || one.kind === 'structure') return [one];
    if (this.fight.ending) return [one.last];
    if (one.kind === 'ship') {
      const { points, taken } = this.campaign.ships.get(one.platformId);
      return [{ points, taken }];
    }
    if (one.kind === 'part') {
      const [{ rules }, part] = [this.campaign, this.partOf(one)];
      const points = pointsOf(rules, part).value;
      return [{ points, taken: points - pointsLeft(rules, part) }];
    }
    const { hitPoints, wounds } = this.campaign.people.get(one.personId);
    return [hitPoints === null ? null : { points: hitPoints, taken: wounds }];
  }

  standing(one: Combatant): number {
    return this.healthsOf(one).reduce((up, health) => (isFallen(health) ? up : up + 1), 0);
  }

  /** Breached, dismounted, or all fallen. */
  isDown(one: Combatant): boolean {
    return this.healthsOf(one).every(isFallen);
  }

  isDead(one: Combatant): boolean {
    const { death } = this.campaign.rules.dying;
    return (
      isCreature(one) && this.healthsOf(one).every((health) => !!health && health.points - health.taken <= death.value)
    );
  }

  /** Down, gone or surrendered: no longer worth a shot. */
  isOut(one: Combatant): boolean {
    if (one.kind === 'troop' && (one.shaken === 'fled' || one.shaken === 'yielded')) return true;
    if (isCarrier(one) && one.shaken) return true;
    const carrier = this.mountUnder(one)?.carrier;
    if (carrier?.shaken) return true;
    // A gun goes down with its ship, or through her deck.
    const lost = one.kind === 'gun' && this.campaign.guns.find(one.gunId ?? '')?.status === 'lost';
    if (carrier?.kind === 'ship' && (lost || this.isDown(carrier))) return true;
    return this.isDown(one) || (this.isHandGun(one) && this.menOf(one) === 0);
  }

  /** For the DM. A person or a gun may have been renamed since the fight began. */
  nameOf(one: Combatant): string {
    if (isCarrier(one) && !this.fight.ending)
      return (one.kind === 'part' ? this.partOf(one) : this.platformOf(one)).name;
    const { people, guns } = this.campaign;
    const row = one.kind === 'person' ? people.find(one.personId) : one.kind === 'gun' && guns.find(one.gunId ?? '');
    return row ? row.name : capital(one.name);
  }
}

export type OpenField = Field<Draft>;

/** The fight, as the command's own to change. */
export function openFight(draft: Draft, id: string): OpenField {
  const fight = draft.fights.get(id);
  if (fight.ending) throw new Refusal('not-allowed', `“${fight.name}” is over.`);
  return new Field(draft, draft.fights.put(structuredClone(fight)));
}
