let asking = false;

/**
 * The Studio does not notice that a sign-in has ended, and would take edits that it can no longer
 * save. Reloading leads to the sign-in page, and from there back to the same document.
 */
export async function leaveIfSignedOut(): Promise<void> {
  if (asking) return;
  asking = true;
  try {
    const response = await fetch('/cms/v1/users/me');
    if (response.ok && !('id' in (await response.json()))) return location.reload();
  } catch {
    // The server cannot be reached. The Studio keeps the edits, and saves them when it is back.
  }
  asking = false;
}
