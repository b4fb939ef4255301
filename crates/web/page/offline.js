// Keeps the page for use with no network. `service-worker.js` is the other half.

/**
 * Changes over to a release that has been fetched meanwhile, and says whether the page will load
 * again for that. This is only for the start, so that no game is interrupted.
 */
export async function changeRelease() {
  const registration = await navigator.serviceWorker?.getRegistration("./").catch(() => {});
  const next = registration?.waiting;
  if (!next || !navigator.serviceWorker.controller) return false;
  const hasChanged = await new Promise((resolve) => {
    navigator.serviceWorker.onmessage = () => resolve(false);
    navigator.serviceWorker.oncontrollerchange = () => resolve(true);
    setTimeout(() => resolve(false), 3000);
    next.postMessage("take over");
  });
  // If it takes over late, the files of two releases must still not meet.
  navigator.serviceWorker.oncontrollerchange = () => location.reload();
  if (hasChanged) location.reload();
  return hasChanged;
}

/** Fetches this release, or a newer one for the next start. */
export async function keepOffline() {
  try {
    const registration = await navigator.serviceWorker.register("service-worker.js");
    await registration.update();
  } catch {
    // There is no network, or the page is on plain HTTP. The games run all the same.
  }
}
