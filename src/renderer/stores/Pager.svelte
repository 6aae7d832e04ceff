<script lang="ts">
  import Icon from '../ui/Icon.svelte';

  interface Props {
    page: number;
    more: boolean;
    back: string;
    on: string;
    onturn: (page: number) => unknown;
  }

  const { page, more, back, on, onturn }: Props = $props();
</script>

{#if page > 0 || more}
  <div class="row">
    <button class="small" data-repeats disabled={page === 0} onclick={() => onturn(page - 1)}>
      <Icon name="left" size={12} />{back}
    </button>
    <span class="small faint">Page {page + 1}</span>
    <button class="small" data-repeats disabled={!more} onclick={() => onturn(page + 1)}>
      {on}<Icon name="right" size={12} />
    </button>
  </div>
{/if}
