/** Keeps the nearest of the seats that it is offered, in a heap whose top is the furthest. It allocates only once. */
export class NearestSeats {
  count = 0;
  readonly seats: Int32Array;
  readonly distances: Float64Array;

  constructor(readonly capacity: number) {
    this.seats = new Int32Array(capacity);
    this.distances = new Float64Array(capacity);
  }

  /** No seat that is this far would be kept. */
  get cutOff(): number {
    return this.count < this.capacity ? Infinity : this.distances[0];
  }

  offer(seat: number, distance: number): void {
    if (this.count < this.capacity) {
      let at = this.count++;
      for (let parent = (at - 1) >> 1; at > 0 && this.distances[parent] < distance; parent = (at - 1) >> 1) {
        this.put(at, this.seats[parent], this.distances[parent]);
        at = parent;
      }
      this.put(at, seat, distance);
    } else if (distance < this.distances[0]) {
      this.replaceTop(seat, distance, this.count);
    }
  }

  /** Puts the nearest first. Set `count` to 0 before the next offer. */
  sort(): void {
    for (let last = this.count - 1; last > 0; --last) {
      const seat = this.seats[last];
      const distance = this.distances[last];
      this.put(last, this.seats[0], this.distances[0]);
      this.replaceTop(seat, distance, last);
    }
  }

  private put(at: number, seat: number, distance: number): void {
    this.seats[at] = seat;
    this.distances[at] = distance;
  }

  private replaceTop(seat: number, distance: number, size: number): void {
    let at = 0;
    for (let child = 1; child < size; child = 2 * at + 1) {
      child += child + 1 < size && this.distances[child + 1] > this.distances[child] ? 1 : 0;
      if (this.distances[child] <= distance) {
        break;
      }
      this.put(at, this.seats[child], this.distances[child]);
      at = child;
    }
    this.put(at, seat, distance);
  }
}
