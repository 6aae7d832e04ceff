<script lang="ts">
  import { offer } from '../ui/actions.svelte';
  import Icon from '../ui/Icon.svelte';
  import Keys from '../ui/Keys.svelte';

  const { gunId }: { gunId: string } = $props();
  let open = $state(false);

  offer(() => [{ label: 'Fire this gun…', keys: 'F', run: () => (open = true) }]);
</script>

<button class="primary" onclick={() => (open = true)}><Icon name="fire" size={14} />Fire<Keys keys="F" /></button>
{#if open}
  {#await import('./QuickFireDialog.svelte') then { default: QuickFireDialog }}
    {#key gunId}<QuickFireDialog {gunId} onclose={() => (open = false)} />{/key}
  {/await}
{/if}
