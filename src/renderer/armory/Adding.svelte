<script lang="ts">
  import { onAction } from '../ui/actions.svelte';
  import AddGuns from './AddGuns.svelte';
  import { addGuns, view } from './view.svelte';

  onAction('gun.add', () => addGuns());
</script>

{#if view.adding}<AddGuns {...view.adding} onclose={() => (view.adding = undefined)} />{/if}
