import type { BatteryListing } from '../../shared/contract/batteries';
import type { PlatformListing } from '../../shared/contract/platforms';
import { ALL_SECTIONS, type CardsOrder, type Order, type Subject } from '../../shared/contract/print';
import type { Audience } from '../../shared/terms';
import type { Destination } from '../ui/navigation.svelte';
import type { Option } from '../ui/options';

/** A stronghold's or a ship's record is on the same tab as a battery's. */
type Tab = Exclude<Order['kind'], 'platform'>;

export const DOCUMENTS: Record<Tab, string> = {
  cards: 'Cards',
  reference: 'Reference sheet',
  record: 'Record sheet',
  roster: 'Roster',
  alignment: 'Printer test',
};

/** What the DM has chosen on the Print screen. It begins as the players' version each time. */
export class Choice {
  kind = $state<Tab>('cards');
  of = $state<Subject['of']>('armory');
  gunIds = $state.raw<string[]>([]);
  patternIds = $state.raw<string[]>([]);
  blanks = $state(9);
  audience = $state<Audience>('players');
  stage = $state<CardsOrder['stage']>('now');
  changedOnly = $state(false);
  sections = $state.raw(ALL_SECTIONS);
  private pickedBatteryId = $state<string>();
  private pickedPlatformId = $state<string>();

  constructor(
    to: Destination,
    private readonly batteries: () => BatteryListing[],
    private readonly platforms: () => PlatformListing[],
  ) {
    if (to.tab && to.tab in DOCUMENTS) this.kind = to.tab as Tab;
    this.of = to.gunIds ? 'guns' : to.batteryId ? 'battery' : 'armory';
    this.gunIds = to.gunIds ?? [];
    this.pickedBatteryId = to.batteryId;
    this.pickedPlatformId = to.platformId;
  }

  /** Empty while there is no battery. */
  get batteryId(): string {
    const all = this.batteries();
    return (all.find(({ id }) => id === this.pickedBatteryId) ?? all[0])?.id ?? '';
  }

  set batteryId(id: string) {
    this.pickedBatteryId = id;
  }

  get batteryOptions(): Option<string>[] {
    return this.batteries().map(({ id, name }) => ({ value: id, label: name }));
  }

  private get platformId(): string | undefined {
    const all = this.platforms();
    return (all.find(({ id }) => id === this.pickedPlatformId) ?? (this.batteryId ? undefined : all[0]))?.id;
  }

  /** What a record sheet is of: a battery, a stronghold or a ship. Empty while there is none. */
  get recordId(): string {
    return this.platformId ?? this.batteryId;
  }

  set recordId(id: string) {
    this.pickedPlatformId = this.pickedBatteryId = id;
  }

  get recordOptions(): Option<string>[] {
    return [
      ...this.batteryOptions.map((option) => ({ ...option, group: 'Batteries' })),
      ...this.platforms().map(({ id, name, look }) => ({
        value: id,
        label: name,
        group: look.of === 'ship' ? 'Ships' : 'Strongholds',
      })),
    ];
  }

  /** Only chosen guns have cards ahead of time, and only the players have stages. */
  get staged(): boolean {
    return this.kind === 'cards' && this.of === 'guns' && this.audience === 'players';
  }

  /** Bare patterns and blank cards have no secrets and no record of printing. */
  get ownGuns(): boolean {
    return this.of !== 'patterns' && this.of !== 'blank';
  }

  private get subject(): Subject | null {
    const { of, batteryId } = this;
    if (of === 'battery') return batteryId ? { of, id: batteryId } : null;
    if (of === 'blank') return { of, count: this.blanks };
    return of === 'armory' ? { of } : { of, ids: of === 'guns' ? this.gunIds : this.patternIds };
  }

  /** Null if it needs a battery and there is none. */
  get order(): Order | null {
    const { kind, batteryId, platformId, audience } = this;
    if (kind === 'reference') return { kind, sections: this.sections };
    if (kind === 'record' && platformId) return { kind: 'platform', id: platformId, audience };
    if (kind === 'record') return batteryId ? { kind, batteryId, audience } : null;
    if (kind === 'roster') return { kind, audience };
    if (kind === 'alignment') return { kind };
    const { subject, changedOnly } = this;
    return subject && { kind, subject, audience, stage: this.staged ? this.stage : 'now', changedOnly };
  }

  /** `leftOut` is main's word on the guns and cards that it passed over. */
  whyEmpty(leftOut: string): { title: string; text: string } {
    if (this.kind === 'reference')
      return { title: 'No section is chosen', text: 'Tick those that you want on the sheet.' };
    const of = this.kind === 'cards' ? this.of : 'armory';
    if (of === 'patterns') return { title: 'No pattern is chosen', text: 'Tick those that you want cards for.' };
    if (of === 'guns' && this.gunIds.length === 0)
      return { title: 'No gun is chosen', text: 'Press “Choose guns” to pick some.' };
    if (leftOut) {
      const changedOnly = this.kind === 'cards' && this.changedOnly;
      return { title: changedOnly ? 'No card has changed' : 'Nothing for the players yet', text: leftOut };
    }
    return {
      title: 'No guns to print',
      text: 'Add some in the Armory. Until then, you can print pattern cards or blank cards.',
    };
  }
}
