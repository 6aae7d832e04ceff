<script lang="ts">
  import { untrack } from 'svelte';
  import type { Gun } from '../../shared/model/gun';
  import Check from '../ui/Check.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import NumberField from '../ui/NumberField.svelte';
  import { Submission } from '../ui/submission.svelte';

  const { gun, engine, wear, onclose }: { gun: Gun; engine: boolean; wear: number; onclose: () => void } = $props();
  const submission = new Submission();
  const form = $state(
    untrack(() => {
      const { id, shots, shotsSinceService, shotsSinceCleaning, proven, wrecked } = gun;
      return { id, shots, shotsSinceService, shotsSinceCleaning, proven, wrecked, wear };
    }),
  );
  const NUMBERS = [
    ['shots', 'Shots in all'],
    ['shotsSinceService', 'Since service'],
    ['shotsSinceCleaning', 'Since cleaning'],
    ['wear', 'Wear'],
  ] as const;
</script>

<Dialog
  title="Correct {gun.name}"
  confirm="Correct"
  width={520}
  {submission}
  {onclose}
  onconfirm={() => submission.run('guns.correct', engine ? { ...form, shotsSinceService: 0 } : form, onclose)}
>
  <p class="faint">
    For what happened away from Linstock. Nothing is rolled or spent, and the history notes the change.
  </p>
  <div class="fields" style:--field="100px">
    {#each NUMBERS.filter(([key]) => !engine || !key.startsWith('shotsSince')) as [key, label] (key)}
      <NumberField {label} bind:value={form[key]} error={submission.errorFor(key)} />
    {/each}
  </div>
  <div class="row" style:gap="20px">
    {#if !engine}<Check label="Proven" bind:checked={form.proven} />{/if}
    <Check label="Wrecked" bind:checked={form.wrecked} />
  </div>
</Dialog>
