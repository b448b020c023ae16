// The numbers of the feed, which addons/inspector/feed_tape.h describes.

/** @param {number} number */
export const unzigzag = (number) => (number % 2 ? -(number + 1) / 2 : number / 2);

export class Reader {
  /** @param {Uint8Array} bytes */
  constructor(bytes, at = 0) {
    this.bytes = bytes;
    this.at = at;
  }

  number() {
    let byte = this.bytes[this.at++];
    if (byte < 128) return byte;
    let value = byte - 128;
    for (let scale = 128; byte >= 128; scale *= 128) {
      byte = this.bytes[this.at++];
      value += (byte & 127) * scale;
    }
    return value;
  }

  signed() {
    return unzigzag(this.number());
  }

  list() {
    const values = [];
    for (let left = this.number(); left > 0; left--) values.push(this.signed());
    return values;
  }

  /** After its length, its only zero byte is its last. */
  skipPatch() {
    this.number();
    while (this.bytes[this.at++] > 0);
  }

  /** @param {number[]} values */
  patch(values) {
    const length = this.number();
    if (length < values.length) values.length = length;
    while (values.length < length) values.push(0);
    for (let index = 0, code = this.number(); code > 0; code = this.number()) {
      const skipped = code % 4;
      index += skipped < 3 ? skipped : this.number();
      values[index++] += unzigzag((code - skipped) / 4);
    }
  }
}

/** Walks the integers of a sheet. */
export class Cursor {
  #values;
  #film;
  #at = 0;

  /**
   * @param {number[]} values
   * @param {import("viewer/film.js").Film} film
   */
  constructor(values, film) {
    this.#values = values;
    this.#film = film;
  }

  next() {
    return this.#values[this.#at++];
  }

  text() {
    return this.#film.texts[this.next()];
  }

  name() {
    return this.#film.actors[this.next()]?.name ?? "nobody";
  }

  /**
   * Reads items until the sheet ends.
   * @template T
   * @param {(cursor: Cursor) => T} read
   */
  rest(read) {
    const items = [];
    while (this.#at < this.#values.length) items.push(read(this));
    return items;
  }
}
