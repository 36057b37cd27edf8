/** Small whole numbers, as the server packs them: a bit for each, from the lowest bit of the first byte. */
export class BitSet {
  private readonly bytes: Uint8Array;

  constructor(bytes: Uint8Array) {
    // A copy, or it would keep the whole frame that it came in.
    this.bytes = new Uint8Array(bytes);
  }

  includes(member: number): boolean {
    return ((this.bytes[member >> 3] ?? 0) & (1 << (member & 7))) !== 0;
  }
}
