<script lang="ts">
  import Dialog from '../ui/Dialog.svelte';
  import { cancelShown, shownProgress } from '../ui/progress.svelte';

  const file = $derived(shownProgress()?.opening);
</script>

{#if file}
  <Dialog title="Importing a campaign" onclose={cancelShown}>
    <!-- svelte-ignore a11y_autofocus (a key that was meant for the screen must not press Close) -->
    <p class="prose" tabindex="-1" autofocus>“{file}” will open beside your other campaigns.</p>
  </Dialog>
{/if}

<style>
  p {
    outline: none;
    overflow-wrap: anywhere;
  }
</style>
