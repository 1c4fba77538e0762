// Small choices that outlast the page. A browser may refuse storage, and then they simply do not.

export function recall(name: string): string | null {
  try {
    return localStorage.getItem(`mote.${name}`);
  } catch {
    return null;
  }
}

export function remember(name: string, value: string): void {
  try {
    localStorage.setItem(`mote.${name}`, value);
  } catch {}
}
