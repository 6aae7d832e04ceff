<script lang="ts">
  import type { ImportPreview, SheetChoices } from '../../shared/contract/files';
  import { capital, count } from '../../shared/format';
  import Dialog from '../ui/Dialog.svelte';
  import { go } from '../ui/navigation.svelte';
  import { Submission } from '../ui/submission.svelte';
  import { toast } from '../ui/toasts.svelte';
  import ImportColumns from './ImportColumns.svelte';
  import ImportQuestions from './ImportQuestions.svelte';
  import ImportRows from './ImportRows.svelte';

  let { preview = $bindable(), onclose }: { preview: ImportPreview; onclose: () => void } = $props();
  const submission = new Submission();
  const { added, updated, path } = $derived(preview);
  const noun = $derived(preview.kind === 'guns' ? 'gun' : 'pattern');
  const leftOut = $derived(preview.badRows + preview.openRows);
  const confirm = $derived.by(() => {
    const deeds = [added && `import ${count(added, noun)}`, updated && `update ${count(updated, noun)}`].filter(
      Boolean,
    );
    if (deeds.length === 0) return 'Import';
    return capital([...deeds, ...(leftOut ? [`skip ${count(leftOut, 'row')}`] : [])].join(', '));
  });

  // A refused or cancelled choice leaves its control showing it, until the controls are made anew.
  let refusals = $state(0);
  async function choose(choices: SheetChoices): Promise<void> {
    const before = preview;
    await submission.run('files.choose', choices, (chosen) => (preview = chosen));
    if (preview === before) refusals += 1;
  }

  function accept(): Promise<void> {
    const news = `${added ? 'Imported' : 'Updated'} ${count(added + updated, noun)}.`;
    return submission.run('files.accept', {}, ({ ids, patternIds: [patternId] }) => {
      toast(news);
      if (patternId) go('patterns', { patternId });
      else go('armory', { gunIds: ids });
      onclose();
    });
  }

  const readAgain = (): Promise<void> =>
    path ? submission.run('files.open', { path }) : submission.run('files.paste', {});
</script>

<Dialog
  title="Import {path ? `“${preview.file}”` : 'pasted rows'}"
  width={960}
  {confirm}
  disabled={added + updated === 0}
  {submission}
  {onclose}
  onconfirm={accept}
>
  {#key refusals}
    <div class="panes">
      <div class="sheet-side stack scroll"><ImportColumns {preview} {choose} /></div>
      <!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls) -->
      <section class="stack scroll" aria-label="Preview" tabindex="0">
        <ImportQuestions {preview} {choose} />
        <ImportRows {preview} {choose} />
      </section>
    </div>
  {/key}

  {#snippet footer()}
    <button type="button" onclick={readAgain}>{path ? 'Read again' : 'Paste again'}</button>
    <span class="faint ellipsis">Into {preview.isNew ? 'a new campaign, ' : ''}“{preview.campaign}”</span>
  {/snippet}
</Dialog>

<style>
  /* One height, so that no control moves from under the pointer as questions are answered. */
  .panes {
    display: grid;
    grid-template: minmax(0, 1fr) / 262px minmax(0, 1fr);
    gap: 16px;
    height: min(500px, 100vh - 172px);
  }

  .sheet-side {
    --gap: 14px;
    margin-left: -3px;
    padding: 0 14px 3px 3px;
    border-right: 1px solid var(--line);
  }

  .scroll > :global(*) {
    flex-shrink: 0;
  }
</style>
