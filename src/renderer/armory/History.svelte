<script lang="ts">
  import EntryForm from '../log/EntryForm.svelte';
  import LogLines from '../log/LogLines.svelte';
  import { query } from '../ui/client.svelte';

  const { gunId }: { gunId: string } = $props();
  const AT_A_TIME = 50;
  let limit = $state(AT_A_TIME);
  const history = query('log.history', () => ({ gunId, limit }));
</script>

<EntryForm {gunId} />
{#if history.value}
  <LogLines lines={history.value.lines} {gunId} />
  {#if history.value.older}
    <div><button class="small" onclick={() => (limit += AT_A_TIME)}>Show earlier entries</button></div>
  {/if}
{/if}
