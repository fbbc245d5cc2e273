import { isHidden, watchVisibility } from "./visibility.js";

/**
 * Opens a dialog as a modal, and closes it if anything around it is hidden. A hidden modal would
 * still make the whole page ignore every tap, with nothing on screen to dismiss.
 */
export function showModal(dialog: HTMLDialogElement): void {
  dialog.showModal();
  const stopWatching = watchVisibility(dialog, () => {
    if (!isHidden(dialog)) return;
    stopWatching();
    // A dialog that was removed is gone already, and another may have taken its place.
    if (dialog.isConnected) dialog.close();
  });
}
