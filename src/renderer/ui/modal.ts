/** A dialog is open for as long as it is mounted, and gives the focus back when it goes. */
export function modal(dialog: HTMLDialogElement): () => void {
  const opener = document.activeElement;
  dialog.showModal();
  return () => opener instanceof HTMLElement && opener.focus();
}
