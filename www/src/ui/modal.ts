/**
 * Opens a dialog as a modal, and closes it if anything around it is hidden. A hidden modal would
 * still make the whole page ignore every tap, with nothing on screen to dismiss.
 */
export function showModal(dialog: HTMLDialogElement): void {
  const observer = new IntersectionObserver(() => {
    if (dialog.getClientRects().length > 0) return;
    observer.disconnect();
    // A dialog that was removed is gone already, and another may have taken its place.
    if (dialog.isConnected) dialog.close();
  });
  dialog.showModal();
  observer.observe(dialog);
}
