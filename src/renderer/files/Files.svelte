<script lang="ts">
  import type { ImportPreview } from '../../shared/contract/files';
  import ExportDialog from '../export/ExportDialog.svelte';
  import { EXPORT_ACTIONS, type Format } from '../export/formats';
  import { onAction } from '../ui/actions.svelte';
  import { act, call, onEvent } from '../ui/client.svelte';
  import { toast } from '../ui/toasts.svelte';
  import Backups from './Backups.svelte';
  import DropTarget from './DropTarget.svelte';
  import Import from './Import.svelte';
  import Opening from './Opening.svelte';

  const { hasCampaign }: { hasCampaign: boolean } = $props();
  let showing = $state<Format | 'backups'>();
  let preview = $state.raw<ImportPreview | null>(null);

  function fetchPreview(): void {
    void call('files.preview', {}).then((result) => (preview = result.ok ? result.value : null));
  }
  onEvent('preview', fetchPreview);
  // A file named on the command line may have been read before this window was ready.
  fetchPreview();

  const close = (): void => (showing = undefined);

  onAction('file.import', () => act('files.import', {}));
  onAction('file.paste', () => act('files.paste', {}));
  onAction('file.export', () =>
    act('files.export', {}, ({ path }) => toast(`Saved the whole campaign, secrets included, as ${path}`)),
  );
  for (const { id } of EXPORT_ACTIONS) {
    onAction(id, () => (hasCampaign ? (showing = id) : toast('Create or open a campaign first.')));
  }
  onAction('backups', () => (showing = 'backups'));

  /** Rows that are pasted where no text is being written can only be meant for the armory. */
  function paste(event: ClipboardEvent): void {
    const text = event.clipboardData?.getData('text/plain').trim() ?? '';
    const taken = 'dialog[open], textarea:focus, input:focus:not([type=search], [type=radio], [type=checkbox])';
    if (!/[\t\n]/.test(text) || document.querySelector(taken)) return;
    event.preventDefault();
    void act('files.paste', {});
  }
</script>

<svelte:window onpaste={paste} />

<DropTarget />
<Opening />

{#if preview}
  <Import bind:preview onclose={() => act('files.dismiss', {}, () => (preview = null))} />
{:else if showing === 'backups'}
  <Backups onclose={close} />
{:else if showing}
  {#key showing}<ExportDialog format={showing} onclose={close} />{/key}
{/if}
