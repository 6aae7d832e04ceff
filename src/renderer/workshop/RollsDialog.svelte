<script lang="ts">
  import type { RollName } from '../../shared/contract/building';
  import type { Die } from '../../shared/model/log';
  import { query } from '../ui/client.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import { Submission } from '../ui/submission.svelte';
  import Figures from './Figures.svelte';
  import RollsEditor from './RollsEditor.svelte';

  const { gunId, onclose }: { gunId: string; onclose: () => void } = $props();
  let locked = $state<RollName[]>([]);
  const rolls = query('rolls.get', () => ({ id: gunId }));
  const submission = new Submission();
  let dice = $state.raw<Die[]>([]);
  const keep = (rolled: Die[]): unknown => (dice = rolled);
</script>

{#if rolls.value}
  <Dialog title="The quirks of {rolls.value.name}" width={660} {submission} {onclose}>
    <div class="columns">
      <div class="stack">
        <RollsEditor
          of={gunId}
          rolls={rolls.value}
          {dice}
          bind:locked
          errorFor={(field) => submission.errorFor(field)}
          onset={(set) => submission.run('rolls.change', { id: gunId, set }, keep)}
          onreroll={(reroll) => submission.run('rolls.change', { id: gunId, reroll }, keep)}
        />
      </div>
      <div style:--stat="136px"><Figures stats={rolls.value.stats} against="without them" /></div>
    </div>
    {#snippet footer()}
      <span class="small faint grow">Each change is saved at once and can be undone. Players are not told.</span>
      <button type="button" onclick={onclose}>Done</button>
    {/snippet}
  </Dialog>
{/if}

<style>
  .columns {
    display: grid;
    grid-template-columns: 290px minmax(0, 1fr);
    gap: 28px;
  }
</style>
