<script lang="ts">
  import type { Audience } from '../../shared/terms';
  import Dialog from '../ui/Dialog.svelte';
  import Segmented from '../ui/Segmented.svelte';
  import { Submission } from '../ui/submission.svelte';
  import { toastSaved } from '../ui/toasts.svelte';

  const { onclose }: { onclose: () => void } = $props();
  const submission = new Submission();
  let audience = $state<Audience>('players');

  function save(): Promise<void> {
    return submission.run('files.exportCsv', { audience }, (saved) => {
      toastSaved(saved);
      onclose();
    });
  }
</script>

<Dialog title="Export armory as CSV" confirm="Save…" {submission} {onclose} onconfirm={save}>
  <Segmented label="For" bind:value={audience} options={{ players: 'Players', dm: 'DM' }} />
  <p>
    One row for each gun: its name, pattern, holder, shots, notes, place and status.
    {audience === 'dm'
      ? 'Secret notes, aliases, enchantments and stages are included.'
      : 'It has only what the players know.'}
  </p>
  <p class="faint">To keep or move everything, export the campaign instead.</p>
</Dialog>
