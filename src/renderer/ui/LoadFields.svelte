<script lang="ts">
  import { CHARGE, FIT, POWDER, SHOT } from '../../shared/labels';
  import type { Load } from '../../shared/model/load';
  import { FIRE_POTS, GUN_SHOTS, type Form } from '../../shared/terms';
  import { isEngineForm, weaponKind } from '../../shared/weapon-kinds';
  import Check from './Check.svelte';
  import SelectField from './SelectField.svelte';

  interface Props {
    value: Load;
    /** Of what is being loaded. Each weapon takes the part of the load that suits it. */
    forms: Form[];
    oncommit?: (load: Load) => unknown;
  }

  let { value = $bindable(), forms, oncommit }: Props = $props();

  const guns = $derived(!forms.every(isEngineForm));
  const lobs = $derived(forms.some((form) => weaponKind({ family: 'engine', form }).lobs));
  const shots = $derived([
    { value: null, label: guns ? 'Usual shot' : lobs ? 'Stone' : SHOT.bolt },
    ...[...(guns ? GUN_SHOTS : []), ...(lobs ? FIRE_POTS : [])].map((shot) => ({ value: shot, label: SHOT[shot] })),
  ]);

  function set(change: Partial<Load>): void {
    value = { ...value, ...change };
    oncommit?.(value);
  }
</script>

<div class="stack">
  <div class="fields">
    {#if guns}
      <SelectField label="Charge" options={CHARGE} value={value.charge} oncommit={(charge) => set({ charge })} />
      <SelectField label="Powder" options={POWDER} value={value.powder} oncommit={(powder) => set({ powder })} />
    {/if}
    <SelectField label="Shot" options={shots} value={value.shot} oncommit={(shot) => set({ shot })} />
    {#if guns}<SelectField label="Fit" options={FIT} value={value.fit} oncommit={(fit) => set({ fit })} />{/if}
  </div>
  {#if guns}
    <div class="row wrap" style:--gap="6px 16px">
      <Check label="Fired by powder train" checked={value.train} oncommit={(train) => set({ train })} />
      <Check label="Damp powder" checked={value.damp} oncommit={(damp) => set({ damp })} />
      {#if value.shot === 'heated'}
        <Check label="Clay wad" checked={value.clayWad} oncommit={(clayWad) => set({ clayWad })} />
      {:else if value.shot === 'scrap' || value.shot === null}
        <Check label="Scrap is rusty" checked={value.rusty} oncommit={(rusty) => set({ rusty })} />
      {/if}
    </div>
  {/if}
</div>
