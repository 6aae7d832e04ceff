<script lang="ts">
  import { untrack } from 'svelte';
  import type { ShotSize } from '../../shared/contract/stores';
  import { number, weight } from '../../shared/format';
  import { nearest } from '../../shared/units';
  import { query } from '../ui/client.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import NumberField from '../ui/NumberField.svelte';
  import Segmented from '../ui/Segmented.svelte';
  import Source from '../ui/Source.svelte';
  import { Submission } from '../ui/submission.svelte';
  import CostLine from './CostLine.svelte';
  import SizeField from './SizeField.svelte';

  const FITS = { tight: 'Tight: a true fit', loose: 'Loose: more, but undersize' };

  const { sizes, heldLb, onclose }: { sizes: ShotSize[]; heldLb: number; onclose: () => void } = $props();
  let index = $state(
    untrack(() =>
      Math.max(
        0,
        sizes.findIndex((size) => size.kind === 'lead'),
      ),
    ),
  );
  let leadLb = $state(untrack(() => heldLb || 1));
  let fit = $state<keyof typeof FITS>('tight');
  const submission = new Submission();
  const order = $derived({
    boreIn: sizes[index]?.boreIn ?? NaN,
    ballLb: sizes[index]?.ballLb ?? NaN,
    leadLb,
    loose: fit === 'loose',
  });
  const plan = query('shot.castPlan', () => order, ['singles']);
  const moldCp = $derived(plan.value?.moldCp ?? null);
</script>

<Dialog
  title="Cast lead balls"
  confirm={moldCp === null ? 'Cast' : 'Buy a mold and cast'}
  {submission}
  {onclose}
  onconfirm={() => submission.run('shot.cast', order, onclose)}
>
  <SizeField {sizes} bind:index />
  <NumberField
    label="Lead"
    unit="lb"
    hint="The stores hold {weight(heldLb)}."
    bind:value={leadLb}
    error={submission.errorFor('leadLb') ?? plan.errorFor('leadLb')}
  />
  <Segmented label="Fit" options={FITS} bind:value={fit} />
  {#if plan.value && !plan.error}
    <p class="prose" role="status">
      Makes {plan.value.text}, at {number(nearest(plan.value.perLb, 100))} a pound. <Source of={plan.value.from} />
    </p>
    {#if moldCp !== null}
      <p class="callout">The stores have no mold of this bore, so one must be bought.</p>
      <CostLine cp={moldCp} />
    {/if}
  {/if}
</Dialog>
