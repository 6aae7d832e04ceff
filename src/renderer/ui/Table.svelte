<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    /** By heading, the class of each column: `text`, `number`, or one that the caller styles. */
    columns: Record<string, string>;
    /** Adds a last column, for each row's buttons. */
    actions?: boolean;
    label?: string;
    /** The rows. */
    children: Snippet;
  }

  const { columns, actions = false, label, children }: Props = $props();
</script>

<table aria-label={label}>
  <thead>
    <tr>
      {#each Object.entries(columns) as [heading, kind] (heading)}<th scope="col" class={kind}>{heading}</th>{/each}
      {#if actions}<th scope="col" style:position="relative"><span class="visually-hidden">Actions</span></th>{/if}
    </tr>
  </thead>
  <tbody>{@render children()}</tbody>
</table>
