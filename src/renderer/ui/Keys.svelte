<script lang="ts">
  import { keysText } from './keys';

  const { keys }: { keys: string | undefined } = $props();
</script>

{#if keys}<kbd aria-hidden="true">{keysText(keys)}</kbd>{/if}
