<script lang="ts">
  import { offer, onAction } from '../ui/actions.svelte';
  import AddGuns from './AddGuns.svelte';
  import { addGuns, view } from './view.svelte';

  onAction('gun.add', () => addGuns());
  offer(() => [{ label: 'Arm a force…', run: () => (view.arming = true) }]);
</script>

{#if view.adding}<AddGuns {...view.adding} onclose={() => (view.adding = undefined)} />{/if}
{#if view.arming}{#await import('./ArmForce.svelte') then { default: ArmForce }}<ArmForce
      onclose={() => (view.arming = false)}
    />{/await}{/if}
