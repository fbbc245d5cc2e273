// Unpacks the inlined wasm. LZMA makes it about a sixth smaller than gzip can.
//
// This reads only what the build writes: the `.lzma` format of Igor Pavlov's specification, with a
// known length, lc = 3, lp = 0 and pb = 2. General decoders on npm would add 4 to 14 kB.

const HEADER_BYTES = 13;
const LENGTH_OFFSET = 5;

/** Each bit is decoded by the chance that it is 0, which is out of 2048 and learns as it goes. */
type Chances = Uint16Array;

function chances(count: number): Chances {
  return new Uint16Array(count).fill(1024);
}

class RangeDecoder {
  readonly #input: DataView;
  #position = HEADER_BYTES + 5;
  /** The range and the code are unsigned 32-bit numbers, held signed because that is faster. */
  #range = -1;
  #code: number;

  constructor(input: DataView) {
    this.#input = input;
    this.#code = input.getInt32(HEADER_BYTES + 1);
  }

  #refill(): void {
    if (this.#range >>> 24) return;
    this.#range <<= 8;
    this.#code = (this.#code << 8) | this.#input.getUint8(this.#position++);
  }

  bit(model: Chances, context: number): number {
    this.#refill();
    const chance = model[context];
    const bound = Math.imul(this.#range >>> 11, chance);
    if (this.#code >>> 0 < bound >>> 0) {
      this.#range = bound;
      model[context] += (2048 - chance) >> 5;
      return 0;
    }
    this.#range = (this.#range - bound) | 0;
    this.#code = (this.#code - bound) | 0;
    model[context] -= chance >> 5;
    return 1;
  }

  /** Bits that are as likely 0 as 1. */
  plainBits(count: number): number {
    let value = 0;
    for (let index = 0; index < count; index++) {
      this.#refill();
      this.#range >>>= 1;
      const bit = Number(this.#code >>> 0 >= this.#range);
      this.#code = (this.#code - bit * this.#range) | 0;
      value = value * 2 + bit;
    }
    return value;
  }

  /** A number whose bits each have the earlier ones as their context. */
  tree(model: Chances, base: number, count: number, lowBitFirst = false): number {
    let node = 1;
    let reversed = 0;
    for (let index = 0; index < count; index++) {
      const bit = this.bit(model, base + node);
      node = node * 2 + bit;
      reversed |= bit << index;
    }
    return lowBitFirst ? reversed : node - (1 << count);
  }

  /** After a copy, the byte that it would have copied next is a context until it proves wrong. */
  literal(model: Chances, base: number, expected: number): number {
    let node = 1;
    let agrees = expected >= 0;
    for (let shift = 7; shift >= 0; shift--) {
      const expectedBit = (expected >> shift) & 1;
      const bit = this.bit(model, base + (agrees ? (1 + expectedBit) << 8 : 0) + node);
      agrees &&= bit === expectedBit;
      node = node * 2 + bit;
    }
    return node - 256;
  }

  length(model: Chances, alignment: number): number {
    if (!this.bit(model, 0)) return 2 + this.tree(model, 8 + alignment * 8, 3);
    if (!this.bit(model, 1)) return 10 + this.tree(model, 64 + alignment * 8, 3);
    return 18 + this.tree(model, 128, 8);
  }

  /** A slot gives the two highest bits of a distance, and how many more there are. */
  distance(model: Chances, length: number): number {
    const slot = this.tree(model, Math.min(length - 2, 3) * 64, 6);
    if (slot < 4) return slot;
    const lowBits = (slot >> 1) - 1;
    const high = (2 | (slot & 1)) << lowBits;
    if (slot < 14) return high + this.tree(model, 256 + high, lowBits, true);
    return high + this.plainBits(lowBits - 4) * 16 + this.tree(model, 512, 4, true);
  }
}

export function unpack(packed: Uint8Array): Uint8Array<ArrayBuffer> {
  const input = new DataView(packed.buffer, packed.byteOffset);
  const output = new Uint8Array(input.getUint32(LENGTH_OFFSET, true));
  const decoder = new RangeDecoder(input);
  const [isCopy, isRepeat, isOlder, isLong, newLengths, repeatLengths, distances, literals] =
    Array.from({ length: 8 }, () => chances(8 * 0x300));
  /** The last four distances, newest first, each less one. */
  const recent = [0, 0, 0, 0];
  /** Sums up the last few packets. It is under 7 just after a literal. */
  let state = 0;

  for (let at = 0; at < output.length; ) {
    const alignment = at & 3;
    const afterLiteral = state < 7;
    if (!decoder.bit(isCopy, state * 4 + alignment)) {
      const expected = afterLiteral ? -1 : output[at - recent[0] - 1];
      output[at] = decoder.literal(literals, at && (output[at - 1] >> 5) * 0x300, expected);
      at++;
      state = state < 10 ? Math.max(state - 3, 0) : state - 6;
      continue;
    }

    let length = 1;
    if (decoder.bit(isRepeat, state)) {
      let age = 0;
      while (age < 3 && decoder.bit(isOlder, state * 4 + age)) age++;
      if (age) recent.unshift(...recent.splice(age, 1));
      if (age || decoder.bit(isLong, state * 4 + alignment)) {
        length = decoder.length(repeatLengths, alignment);
      }
      state = afterLiteral ? (length > 1 ? 8 : 9) : 11;
    } else {
      length = decoder.length(newLengths, alignment);
      recent.pop();
      recent.unshift(decoder.distance(distances, length));
      state = afterLiteral ? 7 : 10;
    }
    for (const end = at + length; at < end; at++) output[at] = output[at - recent[0] - 1];
  }
  return output;
}
