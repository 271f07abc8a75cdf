// How hard the puzzle that was last graded is.

/** The rank of its hardest step. */
export let rank = 0;
/** How many tiles a person lays in their head, over all the moves that look right and fail. */
export let effort = 0;

export function startGrade(): void {
  rank = effort = 0;
}

export function gradeStep(stepRank: i32, stepEffort: i32): void {
  rank = max(rank, stepRank);
  effort += stepEffort;
}
