/** A list of handlers for one kind of news. */
export class Signal<T> {
  private readonly handlers = new Set<(value: T) => void>();

  /** Returns a function that removes the handler. */
  on(handler: (value: T) => void): () => void {
    this.handlers.add(handler);
    return () => this.handlers.delete(handler);
  }

  emit(value: T): void {
    for (const handler of [...this.handlers]) handler(value);
  }
}
