/** Numbers that lie close together take less room as the distance of each from the one before. */

export function gapsBetween(numbers: number[]): number[] {
  return numbers.map((number, index) => number - (numbers[index - 1] ?? 0));
}

export function numbersFrom(gaps: number[]): number[] {
  let number = 0;
  return gaps.map((gap) => (number += gap));
}
