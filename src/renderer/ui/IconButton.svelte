<script lang="ts">
  import type { HTMLButtonAttributes } from 'svelte/elements';
  import Icon from './Icon.svelte';
  import type { IconName } from './icons';

  const { icon, label, ...rest }: { icon: IconName; label: string } & HTMLButtonAttributes = $props();
</script>

<button type="button" class="quiet" aria-label={label} title={label} {...rest}><Icon name={icon} /></button>

<style>
  button.quiet {
    min-width: 24px;
    min-height: 24px;
    padding: 0 4px;
  }
</style>
