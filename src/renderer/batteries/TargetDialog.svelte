<script lang="ts">
  import { untrack } from 'svelte';
  import type { TargetView } from '../../shared/contract/fights';
  import Dialog from '../ui/Dialog.svelte';
  import NumberField from '../ui/NumberField.svelte';
  import { Submission } from '../ui/submission.svelte';
  import TargetFields, { factsOf, formOf, someTarget } from './TargetFields.svelte';

  /** With no target, it adds one. */
  const { id, target, onclose }: { id: string; target?: TargetView; onclose: () => void } = $props();
  const start = untrack(() => target);
  let form = $state(start ? formOf(start) : someTarget());
  let left = $state(start?.left ?? 0);
  const body = start?.kind === 'creature' && start.count > 1;
  let fallen = $state(body ? start.fallen : 0);
  const submission = new Submission();

  function save(): Promise<void> {
    if (!start) return submission.run('fights.addTarget', { ...factsOf(form), id }, onclose);
    const harm = { left: left === start.left ? undefined : left, fallen };
    return submission.run('fights.editTarget', { ...factsOf(form), ...harm, id, targetId: start.id }, onclose);
  }
</script>

<Dialog
  title={start?.name ?? 'Add a target'}
  width={640}
  confirm={start ? 'Save' : 'Add'}
  onconfirm={save}
  {submission}
  {onclose}
>
  <TargetFields bind:value={form} settled={!!start} errorFor={(field) => submission.errorFor(field)} />
  {#if start}
    <h3 class="ruled">As it stands</h3>
    <div class="fields">
      {#if body}<NumberField label="Fallen" error={submission.errorFor('fallen')} bind:value={fallen} />{/if}
      <NumberField
        label={body ? 'Left to the foremost' : 'Points left'}
        error={submission.errorFor('left')}
        bind:value={left}
      />
    </div>
  {/if}
</Dialog>
