<script lang="ts">
  import type { Snippet } from 'svelte';
  import IconButton from './IconButton.svelte';
  import { modal } from './modal';
  import Progress from './Progress.svelte';
  import { cancelShown } from './progress.svelte';
  import Refused from './Refused.svelte';
  import type { Submission } from './submission.svelte';

  interface Props {
    title: string;
    width?: number;
    onclose: () => void;
    /** The main button's label. Enter presses it. */
    confirm?: string;
    onconfirm?: () => unknown;
    /** The other button's label, where confirming leaves the dialog open. */
    dismiss?: string;
    disabled?: boolean;
    submission?: Submission;
    children: Snippet;
    /** Goes to the left of the buttons. */
    footer?: Snippet;
  }

  const {
    title,
    width = 460,
    onclose,
    confirm,
    onconfirm,
    dismiss = 'Cancel',
    disabled,
    submission,
    children,
    footer,
  }: Props = $props();
  const id = $props.id();

  function show(dialog: HTMLDialogElement): () => void {
    const leave = modal(dialog);
    if (!dialog.querySelector('[autofocus]'))
      dialog.querySelector<HTMLElement>('.body :is(input, select, textarea, button), .primary:enabled')?.focus();
    // A suggested figure gives way to the first key typed.
    dialog.querySelector<HTMLInputElement>('input[inputmode=decimal]:focus')?.select();
    return leave;
  }

  /** The browser's own `close` comes a frame after Escape, by when another dialog may have been asked for. */
  function cancel(event: Event): void {
    event.preventDefault();
    close();
  }

  /** Turning a dialog down also stops what it has begun. */
  function close(): void {
    if (submission?.busy) cancelShown();
    onclose();
  }

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    if (!submission?.busy) onconfirm?.();
  }

  /** Enter confirms from a drop-down as from any other field. Space and the arrows still work the list. */
  function enter(event: KeyboardEvent & { currentTarget: HTMLFormElement }): void {
    const { key, target, currentTarget } = event;
    if (key !== 'Enter' || !confirm || !(target instanceof HTMLSelectElement) || target.form !== currentTarget) return;
    event.preventDefault();
    if (!disabled) currentTarget.requestSubmit();
  }
</script>

<dialog
  {@attach show}
  oncancel={cancel}
  onclose={({ currentTarget }) => currentTarget.isConnected && onclose()}
  aria-labelledby={id}
  style:width="{width}px"
>
  <!-- Leave to overrule a warning is for what was asked, so it lapses when the form changes. -->
  <form
    onsubmit={submit}
    onkeydowncapture={enter}
    oninput={() => submission?.overrule && submission.clear()}
    novalidate
  >
    <div class="head row">
      <h2 {id} class="grow">{title}</h2>
      <IconButton icon="close" label="Close" onclick={close} />
    </div>
    <div class="body stack scroll">{@render children()}</div>
    {#if confirm || footer || submission?.unplaced}
      <div class="foot stack">
        {#if submission}<Refused {submission} />{/if}
        <div class="row">
          <div class="grow row">{@render footer?.()}</div>
          {#if confirm}
            <button type="button" onclick={close}>{dismiss}</button>
            <button class="primary" {disabled}>{confirm}</button>
          {/if}
        </div>
      </div>
    {/if}
  </form>
  <Progress />
</dialog>

<style>
  dialog {
    padding: 0;
    border: 1px solid var(--edge);
    border-radius: 5px;
    background: var(--paper);
    box-shadow: var(--shadow);
    color: var(--ink);
    font: 14px / 1.35 var(--sans);
    text-align: left;
    white-space: normal;
  }

  dialog::backdrop {
    background: #1c140a70;
  }

  form {
    display: flex;
    flex-direction: column;
    max-height: calc(100vh - 48px);
  }

  .head {
    padding: 14px 14px 6px 20px;
  }

  .body {
    gap: 12px;
    padding: 6px 20px 18px;
  }

  .foot {
    padding: 10px 20px;
    border-top: 1px solid var(--line);
  }
</style>
