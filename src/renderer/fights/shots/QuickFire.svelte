<script lang="ts">
  import { offer } from '../../ui/actions.svelte';
  import Icon from '../../ui/Icon.svelte';
  import Keys from '../../ui/Keys.svelte';

  const { gunId, disabled = false }: { gunId: string; disabled?: boolean } = $props();
  let open = $state(false);

  offer(() => (disabled ? [] : [{ label: 'Fire this gun…', keys: 'F', run: () => (open = true) }]));
</script>

<button class={{ primary: !disabled }} {disabled} onclick={() => (open = true)}>
  <Icon name="fire" size={14} />Fire<Keys keys="F" />
</button>
{#if open}
  {#await import('./QuickFireDialog.svelte') then { default: QuickFireDialog }}
    {#key gunId}<QuickFireDialog {gunId} onclose={() => (open = false)} />{/key}
  {/await}
{/if}
