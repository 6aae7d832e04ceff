<script lang="ts">
  import { onAction, offers, type Offer } from '../ui/actions.svelte';
  import PaletteDialog from './PaletteDialog.svelte';

  /** What was on offer when the palette opened. */
  let actions = $state.raw<Offer[]>();

  onAction('palette', () => (actions = offers().filter(({ id }) => id !== 'palette')));
</script>

{#if actions}<PaletteDialog {actions} onclose={() => (actions = undefined)} />{/if}
