<script lang="ts">
  import { untrack } from 'svelte';
  import type { StoresView } from '../../shared/contract/stores';
  import { weight } from '../../shared/format';
  import { POWDER } from '../../shared/labels';
  import { POWDERS } from '../../shared/terms';
  import Dialog from '../ui/Dialog.svelte';
  import NumberField from '../ui/NumberField.svelte';
  import Segmented from '../ui/Segmented.svelte';
  import { Submission } from '../ui/submission.svelte';

  const { powder, onclose }: { powder: StoresView['powder']; onclose: () => void } = $props();
  let grade = $state(untrack(() => POWDERS.find((name) => powder[name].dry > 0) ?? 'standard'));
  let pounds = $derived(powder[grade].dry);
  const submission = new Submission();
</script>

<Dialog
  title="Powder got wet"
  confirm="Make it damp"
  {submission}
  {onclose}
  onconfirm={() => submission.run('powder.wet', { grade, pounds }, onclose)}
>
  <Segmented label="Grade" options={POWDER} bind:value={grade} />
  <NumberField
    label="Amount"
    unit="lb"
    hint="Of {weight(powder[grade].dry)} that is dry. Guns draw on damp powder only when the dry runs out."
    autofocus
    bind:value={pounds}
    error={submission.errorFor('pounds')}
  />
</Dialog>
