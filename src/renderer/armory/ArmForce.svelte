<script lang="ts">
  import { FORCE, type Force } from '../../shared/contract/encounters';
  import { capital } from '../../shared/format';
  import FoesField from '../fights/setup/FoesField.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import { go } from '../ui/navigation.svelte';
  import { Submission } from '../ui/submission.svelte';
  import TextField from '../ui/TextField.svelte';

  const { onclose }: { onclose: () => void } = $props();
  const submission = new Submission();
  let foes = $state('');
  let holder = $state('');
  let place = $state('');
  let suggested = '';

  function suggest(force: Force): void {
    submission.clear();
    if (holder === suggested) holder = suggested = capital(FORCE[force].replace(/^A /, ''));
  }

  function arm(): Promise<void> {
    return submission.run('encounters.arm', { foes, holder, place }, ({ ids }) => {
      onclose();
      go('armory', { gunIds: ids });
    });
  }
</script>

<Dialog title="Arm a force" width={680} confirm="Arm them" onconfirm={arm} {onclose} {submission}>
  <FoesField
    label="Who they are"
    friendly
    autofocus
    bind:value={foes}
    error={submission.errorFor('foes')}
    onpreset={suggest}
  />
  <div class="fields">
    <TextField
      label="Holder"
      placeholder="The first in the line"
      bind:value={holder}
      error={submission.errorFor('holder')}
    />
    <TextField label="Place" bind:value={place} error={submission.errorFor('place')} />
  </div>
  {#snippet footer()}<span class="small faint">Their guns and shots enter the armory. Nothing is paid.</span>{/snippet}
</Dialog>
