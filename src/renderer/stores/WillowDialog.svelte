<script lang="ts">
  import Dialog from '../ui/Dialog.svelte';
  import NumberField from '../ui/NumberField.svelte';
  import { Submission } from '../ui/submission.svelte';

  const { held, onclose }: { held: number; onclose: () => void } = $props();
  let cords = $derived(held);
  const submission = new Submission();
</script>

<Dialog
  title="Burn willow to charcoal"
  confirm="Burn"
  {submission}
  {onclose}
  onconfirm={() => submission.run('powder.burnWillow', { cords }, onclose)}
>
  <NumberField label="Willow" unit="cords" bind:value={cords} error={submission.errorFor('cords')} />
</Dialog>
