/** Browser storage that keeps working, for the life of the page, where the browser forbids or has filled it. */
class Memory {
  private readonly fallback = new Map<string, string>();

  constructor(private readonly storage: () => Storage) {}

  get(name: string): string | null {
    try {
      return this.storage().getItem(`tuckbox:${name}`) ?? this.fallback.get(name) ?? null;
    } catch {
      return this.fallback.get(name) ?? null;
    }
  }

  set(name: string, value: string): void {
    try {
      this.storage().setItem(`tuckbox:${name}`, value);
    } catch {
      this.fallback.set(name, value);
    }
  }
}

export const browserMemory = new Memory(() => localStorage);
export const tabMemory = new Memory(() => sessionStorage);
