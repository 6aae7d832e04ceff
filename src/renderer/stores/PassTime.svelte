<script lang="ts">
  import { onAction } from '../ui/actions.svelte';
  import TimeDialog from './TimeDialog.svelte';

  let open = $state(false);
  onAction('time.pass', () => (open = true));
</script>

{#if open}<TimeDialog onclose={() => (open = false)} />{/if}
