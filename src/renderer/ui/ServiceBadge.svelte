<script lang="ts">
  import type { ServiceState } from '../../shared/terms';
  import { GLOSSARY } from './glossary';

  const { service }: { service: ServiceState } = $props();
</script>

{#if service === 'due'}
  <span class="badge brass" title={GLOSSARY.due}>Due</span>
{:else if service === 'overdue'}
  <span class="badge danger" title={GLOSSARY.overdue}>Overdue</span>
{/if}
