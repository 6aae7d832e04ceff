<script lang="ts">
  import type { Submission } from './submission.svelte';

  const { submission }: { submission: Submission } = $props();
</script>

{#if submission.unplaced}
  <div class={['callout row', { danger: !submission.overrule }]} role="alert">
    <span class="grow">{submission.unplaced}</span>
    {#if submission.overrule}<button type="button" onclick={submission.overrule}>Do it anyway</button>{/if}
  </div>
{/if}
