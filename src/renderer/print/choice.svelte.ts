import type { BatteryListing } from '../../shared/contract/batteries';
import { ALL_SECTIONS, type Order, type Subject } from '../../shared/contract/print';
import type { Audience } from '../../shared/terms';
import type { Destination } from '../ui/navigation.svelte';
import type { Option } from '../ui/options';

export const DOCUMENTS: Record<Order['kind'], string> = {
  cards: 'Cards',
  reference: 'Reference sheet',
  record: 'Battery record',
  roster: 'Roster',
  alignment: 'Alignment',
};

/** What the DM has chosen on the Print screen. It begins as the players' version each time. */
export class Choice {
  kind = $state<Order['kind']>('cards');
  of = $state<Subject['of']>('armory');
  gunIds = $state.raw<string[]>([]);
  patternIds = $state.raw<string[]>([]);
  blanks = $state(9);
  audience = $state<Audience>('players');
  changedOnly = $state(false);
  sections = $state.raw(ALL_SECTIONS);
  private pickedBatteryId = $state<string>();

  constructor(
    to: Destination,
    private readonly batteries: () => BatteryListing[],
  ) {
    if (to.tab && to.tab in DOCUMENTS) this.kind = to.tab as Order['kind'];
    this.of = to.gunIds ? 'guns' : to.batteryId ? 'battery' : to.patternId ? 'patterns' : 'armory';
    this.gunIds = to.gunIds ?? [];
    this.patternIds = to.patternId ? [to.patternId] : [];
    this.pickedBatteryId = to.batteryId;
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

  /** The audience of a sheet, which has no unidentified version. */
  get reader(): Audience {
    return this.audience === 'dm' ? 'dm' : 'players';
  }

  set reader(reader: Audience) {
    this.audience = reader;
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
    const { kind, batteryId, reader } = this;
    if (kind === 'reference') return { kind, sections: this.sections };
    if (kind === 'record') return batteryId ? { kind, batteryId, audience: reader } : null;
    if (kind === 'roster') return { kind, audience: reader };
    if (kind === 'alignment') return { kind };
    const { subject, audience, changedOnly } = this;
    return subject && { kind, subject, audience, changedOnly, stage: 'now' };
  }

  get whyEmpty(): { title: string; text: string } {
    if (this.kind === 'reference')
      return { title: 'No section is chosen', text: 'Tick those that you want on the sheet.' };
    const of = this.kind === 'cards' ? this.of : 'armory';
    if (of === 'patterns') return { title: 'No pattern is chosen', text: 'Tick those that you want cards for.' };
    if (of === 'guns' && this.gunIds.length === 0)
      return { title: 'No gun is chosen', text: 'Press “Choose guns” to pick some.' };
    if (this.kind === 'cards' && this.changedOnly) {
      return { title: 'No card has changed', text: 'Each of these cards is as you last printed it for these readers.' };
    }
    return {
      title: 'No guns to print',
      text: 'Add some in the Armory. Until then, you can print bare patterns or blank cards.',
    };
  }
}
