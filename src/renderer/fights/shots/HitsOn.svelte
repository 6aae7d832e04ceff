<script lang="ts">
  import type { AttackView } from '../../../shared/contract/shots';
  import { number, signed } from '../../../shared/format';
  import Popover from '../../ui/Popover.svelte';
  import Terms from '../../ui/Terms.svelte';

  const { attack }: { attack: AttackView } = $props();
  const text = $derived(attack.face > 20 ? 'never' : attack.face <= 1 ? 'any' : `${attack.face}+`);
</script>

<Popover class="opens" aria-label="Hits on: {text}">
  {#snippet trigger()}{text}{/snippet}
  <div class="stack">
    <Terms terms={attack.needed.terms} label="Number needed" sum={number(attack.needed.value)} />
    {#if attack.modifiers.terms.length}
      <Terms terms={attack.modifiers.terms} label="Added to the d20" sum={signed(attack.modifiers.value)} />
    {/if}
  </div>
</Popover>
