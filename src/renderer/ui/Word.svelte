<script lang="ts">
  import { GLOSSARY } from './glossary';
  import Popover from './Popover.svelte';

  /** A word of the trade that explains itself. */
  const { term, text = term }: { term: keyof typeof GLOSSARY; text?: string } = $props();
</script>

<Popover class="opens" title={GLOSSARY[term]}>
  {#snippet trigger()}{text}{/snippet}
  {GLOSSARY[term]}
</Popover>
