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
    {#if audience === 'dm'}
      One row for every gun: its true name, pattern, holder, shots, notes and secret notes.
    {:else}
      One row for each gun that the players know of, with only what they know of it. Unknown guns and your secret notes
      are left out.
    {/if}
  </p>
  <p class="faint">To keep or move everything, export the campaign instead.</p>
</Dialog>
