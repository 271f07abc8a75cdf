/** Some of the holes of a puzzle, or some of its tiles: a bit for each, by its index. There are at most 64. */
export type Members = u64;

export function only(index: i32): Members {
  return (<u64>1) << index;
}

export function firstOf(members: Members): i32 {
  return <i32>ctz(members);
}

export function countOf(members: Members): i32 {
  return <i32>popcnt(members);
}

export function includes(members: Members, index: i32): bool {
  return (members & only(index)) != 0;
}
