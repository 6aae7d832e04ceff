<script lang="ts">
  import type { ImportPreview } from '../../shared/contract/files';
  import { onAction } from '../ui/actions.svelte';
  import { act, call, onEvent } from '../ui/client.svelte';
  import { toast } from '../ui/toasts.svelte';
  import Backups from './Backups.svelte';
  import DropTarget from './DropTarget.svelte';
  import ExportCsv from './ExportCsv.svelte';
  import Import from './Import.svelte';

  const { hasCampaign }: { hasCampaign: boolean } = $props();
  let showing = $state<'csv' | 'backups'>();
  let preview = $state.raw<ImportPreview | null>(null);

  function fetchPreview(): void {
    void call('files.preview', {}).then((result) => (preview = result.ok ? result.value : null));
  }
  onEvent('preview', fetchPreview);
  // A file named on the command line may have been read before this window was ready.
  fetchPreview();

  const close = (): void => (showing = undefined);

  onAction('file.import', () => act('files.import', {}));
  onAction('file.export', () =>
    act('files.export', {}, ({ path }) => toast(`Saved the whole campaign, secrets included, as ${path}`)),
  );
  onAction('file.exportCsv', () => (hasCampaign ? (showing = 'csv') : toast('Create or open a campaign first.')));
  onAction('backups', () => (showing = 'backups'));
</script>

<DropTarget />

{#if preview}
  <Import {preview} onclose={() => act('files.dismiss', {}, () => (preview = null))} />
{:else if showing === 'csv'}
  <ExportCsv onclose={close} />
{:else if showing === 'backups'}
  <Backups onclose={close} />
{/if}
