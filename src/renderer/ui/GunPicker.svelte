<script lang="ts">
  import { untrack } from 'svelte';
  import type { GunFilter } from '../../shared/contract/gun-search';
  import { count } from '../../shared/format';
  import Dialog from './Dialog.svelte';
  import GunList from './GunList.svelte';
  import TextField from './TextField.svelte';

  interface Props {
    title: string;
    confirm: string;
    multiple?: boolean;
    /** Chosen to begin with. */
    initial?: string[];
    /** Lists wrecks too. */
    wrecks?: boolean;
    /** What is not listed cannot be taken by All. */
    among?: Pick<GunFilter, 'foe' | 'mounted' | 'exceptIds'>;
    /** It stays open until the caller takes it away. */
    onpick: (ids: string[]) => unknown;
    onclose: () => void;
  }

  const { title, confirm, multiple = false, initial = [], wrecks = false, among, onpick, onclose }: Props = $props();
  let text = $state('');
  let selected = $state.raw(untrack(() => [...initial]));
  let list = $state<GunList>();

  const pick = (): unknown => selected.length > 0 && onpick(selected);
</script>

<Dialog {title} {confirm} width={520} disabled={!selected.length} onconfirm={pick} {onclose}>
  <div role="search" onkeydowncapture={(event) => list?.steer(event)}>
    <TextField label="Search guns" placeholder="Search guns" bare autofocus bind:value={text} />
  </div>
  <div class="list">
    <GunList
      bind:this={list}
      bind:selected
      filter={{ text, status: 'held', wrecked: wrecks ? undefined : false, ...among }}
      mode={multiple ? 'ticks' : 'one'}
      onopen={pick}
    >
      {#snippet empty()}
        <p class="faint none">{text ? 'No gun matches.' : 'There are no guns to choose. Add some in the Armory.'}</p>
      {/snippet}
    </GunList>
  </div>
  {#snippet footer()}
    {#if multiple}
      <button type="button" class="small" onclick={() => list?.selectAll()}>All</button>
      <button type="button" class="small" onclick={() => (selected = [])}>None</button>
      <span class="faint" role="status">{count(selected.length, 'gun')} chosen</span>
    {/if}
  {/snippet}
</Dialog>

<style>
  .list {
    display: flex;
    flex-direction: column;
    height: min(402px, 100vh - 240px);
    border: 1px solid var(--line);
    background: var(--plate);
  }

  .none {
    margin: auto;
  }
</style>
