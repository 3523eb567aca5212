/** Keeps the form open while the preview follows a page to a new address. */

const FOLLOWED = 'preview-followed';

/**
 * The Studio looks a new address up, and closes the form if nothing is there. By then the editor
 * may have typed on, so the frame says whose address it was. The two share the tab's storage.
 */
export function noteFollowed(path: string, id: string): void {
  sessionStorage.setItem(FOLLOWED, `${path} ${id}`);
}

export function forgetFollowed(): void {
  sessionStorage.removeItem(FOLLOWED);
}

export function followedTo(path: string): string {
  const [followed, id = ''] = sessionStorage.getItem(FOLLOWED)?.split(' ') ?? [];
  return followed === path ? id : '';
}
