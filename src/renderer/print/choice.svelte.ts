import type { BatteryListing } from '../../shared/contract/batteries';
import { ALL_SECTIONS, type CardsOrder, type Order, type Subject } from '../../shared/contract/print';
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
  stage = $state<CardsOrder['stage']>('now');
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
    const { kind, batteryId, audience } = this;
    if (kind === 'reference') return { kind, sections: this.sections };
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
      text: 'Add some in the Armory. Until then, you can print bare patterns or blank cards.',
    };
  }
}
