<script lang="ts" module>
  export const FIGURES = {
    level: 'Level',
    hitDice: 'Hit dice',
    thac0: 'THAC0',
    missileAdjustment: 'Missile adjustment',
    left: 'Hit points now',
    hitPoints: 'Hit points',
    armorClass: 'Armor class',
    move: 'Move',
    save: 'Save against breath',
  };
  export type Figure = keyof typeof FIGURES;
</script>

<script lang="ts">
  import { armorFault, rescaled, type ArmorScale } from '../../shared/armor';
  import type { PersonListing } from '../../shared/contract/people';
  import { number, signed } from '../../shared/format';
  import { readNumber } from '../../shared/read-number';
  import type { Result } from '../../shared/result';
  import { call } from './client.svelte';
  import SavedField from './SavedField.svelte';

  /** One of a person's figures, saved as it is left. Where it is empty, the tables' figure shows in its place. */
  const { person, figure, scale, bare }: { person: PersonListing; figure: Figure; scale: ArmorScale; bare?: boolean } =
    $props();
  const MAY_BE_EMPTY: Figure[] = ['hitDice', 'thac0', 'hitPoints', 'save'];

  const value = $derived.by(() => {
    const held = person[figure];
    if (typeof held !== 'number') return held ?? '';
    return figure === 'missileAdjustment'
      ? signed(held)
      : number(figure === 'armorClass' ? rescaled(held, scale) : held);
  });
  const tables = $derived<Partial<Record<Figure, string>>>({
    thac0: number(person.toHit.value),
    save: number(person.tableSave.value),
  });

  async function save(text: string): Promise<Result<unknown>> {
    const { id } = person;
    if (!text.trim() && MAY_BE_EMPTY.includes(figure)) return call('people.edit', { id, [figure]: null });
    if (figure === 'hitDice') return call('people.edit', { id, hitDice: text });
    const typed = readNumber(text);
    if (figure !== 'armorClass') return call('people.edit', { id, [figure]: typed });
    const message = armorFault(typed, scale);
    if (message) return { ok: false, error: { code: 'bad-input', message } };
    return call('people.edit', { id, armorClass: rescaled(typed, scale) });
  }
</script>

<SavedField label={FIGURES[figure]} {bare} {value} {save} placeholder={tables[figure]} />
