<script lang="ts">
  import type { RulesPreview } from '../../shared/contract/rules';
  import { list } from '../../shared/format';
  import Check from '../ui/Check.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import { Submission } from '../ui/submission.svelte';
  import { toast } from '../ui/toasts.svelte';

  const { preview, onclose }: { preview: RulesPreview; onclose: () => void } = $props();
  const submission = new Submission();
  const replaced = $state<Record<string, boolean>>({});
  const taken = $derived(preview.patterns.filter(({ clashes }) => !clashes));
  const clashing = $derived(preview.patterns.filter(({ clashes }) => clashes));
  const same = $derived(preview.rules.length + preview.patterns.length === 0);

  function confirm(): Promise<void> {
    const replace = Object.keys(replaced).filter((id) => replaced[id]);
    return submission.run('rules.import', { path: preview.path, replace }, ({ kept }) => {
      toast(`The file’s rules are now in force.${kept.length ? ` You kept your own ${list(kept)}.` : ''}`);
      onclose();
    });
  }
</script>

<Dialog
  title="Import {preview.file}"
  width={640}
  confirm="Import"
  disabled={same}
  {submission}
  {onclose}
  onconfirm={confirm}
>
  {#if same}<p>This campaign already has every rule and pattern as the file has them.</p>{/if}
  {#if clashing.length}
    <h3>Patterns that you changed here</h3>
    <p class="faint">The file has other versions of these. Yours stay, unless you tick them.</p>
    <table>
      <tbody>
        {#each clashing as { id, name, differences } (id)}
          <tr>
            <th scope="row">
              <Check label="Replace {name}" checked={!!replaced[id]} oncommit={(ticked) => (replaced[id] = ticked)} />
            </th>
            <td>{differences.join(' · ')}</td>
          </tr>
        {/each}
      </tbody>
    </table>
  {/if}
  {#if taken.length}
    <h3>Patterns from the file</h3>
    <table>
      <tbody>
        {#each taken as { id, name, differences } (id)}
          <tr><th scope="row">{name}</th><td>{differences.join(' · ')}</td></tr>
        {/each}
      </tbody>
    </table>
  {/if}
  {#if preview.rules.length}
    <h3>Rules that will change</h3>
    <table>
      <tbody>
        {#each preview.rules as { key, label, from, to } (key)}
          <tr><th scope="row">{label}</th><td><span class="faint">{from} →</span> {to}</td></tr>
        {/each}
      </tbody>
    </table>
  {/if}
</Dialog>

<style>
  th {
    width: 52%;
    padding-left: 0;
  }

  th,
  td {
    overflow-wrap: anywhere;
  }
</style>
