<script lang="ts">
  import Dialog from '../../ui/Dialog.svelte';
  import { Submission } from '../../ui/submission.svelte';
  import TargetFields, { factsOf, someTarget } from '../batteries/TargetFields.svelte';

  const { id, onclose }: { id: string; onclose: () => void } = $props();
  let form = $state(someTarget());
  const submission = new Submission();
  const add = (): Promise<void> => submission.run('fights.addTarget', { ...factsOf(form), id }, onclose);
</script>

<Dialog title="Add a target" width={640} confirm="Add" onconfirm={add} {submission} {onclose}>
  <TargetFields bind:value={form} errorFor={(field) => submission.errorFor(field)} />
</Dialog>
