<script lang="ts">
  import { CHARGE, FIT, POWDER, SHOT } from '../../shared/labels';
  import type { Load } from '../../shared/model/load';
  import { SHOTS } from '../../shared/terms';
  import Check from './Check.svelte';
  import SelectField from './SelectField.svelte';

  let { value = $bindable(), oncommit }: { value: Load; oncommit?: (load: Load) => unknown } = $props();

  const shots = [{ value: null, label: 'Usual shot' }, ...SHOTS.map((shot) => ({ value: shot, label: SHOT[shot] }))];

  function set(change: Partial<Load>): void {
    value = { ...value, ...change };
    oncommit?.(value);
  }
</script>

<div class="stack">
  <div class="fields">
    <SelectField label="Charge" options={CHARGE} value={value.charge} oncommit={(charge) => set({ charge })} />
    <SelectField label="Powder" options={POWDER} value={value.powder} oncommit={(powder) => set({ powder })} />
    <SelectField label="Shot" options={shots} value={value.shot} oncommit={(shot) => set({ shot })} />
    <SelectField label="Fit" options={FIT} value={value.fit} oncommit={(fit) => set({ fit })} />
  </div>
  <div class="row wrap" style:--gap="6px 16px">
    <Check label="Fired by powder train" checked={value.train} oncommit={(train) => set({ train })} />
    <Check label="Damp powder" checked={value.damp} oncommit={(damp) => set({ damp })} />
    {#if value.shot === 'heated'}
      <Check label="Clay wad" checked={value.clayWad} oncommit={(clayWad) => set({ clayWad })} />
    {:else if value.shot === 'scrap' || value.shot === null}
      <Check label="Scrap is rusty" checked={value.rusty} oncommit={(rusty) => set({ rusty })} />
    {/if}
  </div>
</div>
