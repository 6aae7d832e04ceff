<script lang="ts">
  import type { ImportPreview } from '../../shared/contract/files';
  import { count, list, number } from '../../shared/format';
  import Dialog from '../ui/Dialog.svelte';
  import { go } from '../ui/navigation.svelte';
  import { Submission } from '../ui/submission.svelte';
  import Table from '../ui/Table.svelte';
  import { toast } from '../ui/toasts.svelte';

  const { preview, onclose }: { preview: ImportPreview; onclose: () => void } = $props();
  const submission = new Submission();
  const guns = $derived(count(preview.guns, 'gun'));
  const skipped = $derived(count(preview.badRows, 'row'));
  const confirm = $derived(preview.guns ? `Import ${guns}${preview.badRows ? `, skip ${skipped}` : ''}` : 'Import');

  function accept(): Promise<void> {
    return submission.run('files.accept', {}, ({ ids }) => {
      toast(`Imported ${guns}.`);
      go('armory', { gunIds: ids });
      onclose();
    });
  }
</script>

<Dialog title="Import guns" width={760} {confirm} disabled={!preview.guns} {submission} {onclose} onconfirm={accept}>
  <p>
    {#if preview.guns}
      <strong>{guns}</strong> from “{preview.file}” will {preview.isNew ? 'begin a new campaign,' : 'be added to'}
      “{preview.campaign}”.
    {:else}
      “{preview.file}” has no guns that can be imported.
    {/if}
    {#if preview.ignoredColumns.length}
      Linstock has no place for {list(preview.ignoredColumns.map((heading) => `“${heading}”`))}, which will be left out.
    {/if}
  </p>

  {#if preview.badRows}
    <div class="callout danger stack">
      <strong>{skipped} cannot be imported. Correct the file and read it again, or go on without.</strong>
      <!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls) -->
      <ul class="scroll plain-list" aria-label="Problems" tabindex="0">
        {#each preview.problems as problem (problem)}
          <li><strong>Row {problem.row}</strong> <span>{problem.message}</span></li>
        {/each}
        {#if preview.moreProblems}<li>and {number(preview.moreProblems)} more</li>{/if}
      </ul>
    </div>
  {/if}

  {#if preview.rows.length}
    <!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls) -->
    <section class="scroll" aria-label="Guns to import" tabindex="0">
      <Table
        columns={{ Row: 'number', Name: 'text', Pattern: 'text', Count: 'number', Holder: 'text', Shots: 'number' }}
      >
        {#each preview.rows as lot (lot.row)}
          <tr>
            <td class="number faint">{lot.row}</td>
            <th scope="row" class="serif">{lot.name}</th>
            <td>{lot.pattern}</td>
            <td class="number">{number(lot.count)}</td>
            <td>{lot.holder}</td>
            <td class="number">{number(lot.shots)}</td>
          </tr>
        {/each}
      </Table>
    </section>
    {#if preview.goodRows > preview.rows.length}
      <p class="faint">The first {number(preview.rows.length)} of {count(preview.goodRows, 'row')}.</p>
    {/if}
  {/if}

  {#snippet footer()}
    <button type="button" onclick={() => submission.run('files.open', { path: preview.path })}>Read again</button>
  {/snippet}
</Dialog>

<style>
  p,
  li,
  th,
  td {
    overflow-wrap: anywhere;
  }

  ul {
    max-height: 130px;
  }

  li {
    display: flex;
    gap: 8px;
  }

  li strong {
    flex: none;
    min-width: 52px;
  }

  section {
    max-height: 280px;
  }
</style>
