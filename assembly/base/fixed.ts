/**
 * An array in static memory, with no header and no bounds check. Nothing is ever allocated, so the
 * module's memory never grows. Make one with `changetype<Fixed<T>>(memory.data(bytes, alignment))`.
 */
@unmanaged
export class Fixed<T> {
  [key: number]: T;

  @inline
  @operator('[]')
  get(index: i32): T {
    return load<T>(changetype<usize>(this) + ((<usize>index) << alignof<T>()));
  }

  @inline
  @operator('[]=')
  set(index: i32, value: T): void {
    store<T>(changetype<usize>(this) + ((<usize>index) << alignof<T>()), value);
  }

  /** Copies the first `length` items of another array. */
  @inline
  copy(from: Fixed<T>, length: i32): void {
    memory.copy(changetype<usize>(this), changetype<usize>(from), (<usize>length) << alignof<T>());
  }
}
