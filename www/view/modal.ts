/** For a dialog's `ref`. Lit gives the element before it is in the document, and again when a moved lab has lost its dialog. */
export function showModal(dialog?: Element): void {
  queueMicrotask(() => {
    if (!(dialog instanceof HTMLDialogElement) || !dialog.isConnected || dialog.matches(":modal")) return;
    dialog.removeAttribute("open");
    dialog.showModal();
  });
}
