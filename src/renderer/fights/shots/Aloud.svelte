<script lang="ts">
  import Icon from '../../ui/Icon.svelte';

  /** The line for the players, and under it the figures for the DM. */
  const { text, secret, grave = false }: { text: string; secret: string; grave?: boolean } = $props();
</script>

{#if text}<p class="prose">{text}</p>{/if}
{#if secret}
  <p class={['figures', grave ? 'danger' : { faint: text }]}>
    <span title="For the DM alone"><Icon name="secret" size={13} /></span>{secret}
  </p>
{/if}

<style>
  p {
    overflow-wrap: anywhere;
    white-space: pre-line;
  }

  span {
    margin-right: 4px;
  }

  .figures {
    margin-top: 3px;
    font-size: 13px;
  }
</style>
