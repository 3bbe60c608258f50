// What a page must allow for inside another's frame, as on itch.io.

/** A frame may forbid downloads, and nothing tells the page that it has. */
export const isFramed = (): boolean => window !== top;

/** WebKit, which every browser on an iPhone is, keeps the storage of another site's frame only for a while. */
export function mayLoseStorage(): boolean {
  if (!isFramed() || !/AppleWebKit/.test(navigator.userAgent) || /Chrome\//.test(navigator.userAgent)) return false;
  try {
    return top!.location.origin !== location.origin;
  } catch {
    return true;
  }
}
