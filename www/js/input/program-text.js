// Tells a program from a grid. A grid written as a literal, such as `grid = [[0, 1]]`, is not a program.

const PROGRAM_LINES = [
  /^(import\s[\w.]+|from\s[\w.]+\simport\s|def\s\w+\(.*:)/m,
  /^(#include\s*\W|using\snamespace\s|public\s(class|static)\s|(int|fun|fn|func)\smain\()/m,
  /\binput\(\)|\bsys\.stdin\b|\bopen\(0\)|\breadFileSync\(/,
];

/** @param {string} text */
export function looksLikeProgram(text) {
  const unindented = text.replace(/^\s+/gm, "");
  return PROGRAM_LINES.some((pattern) => pattern.test(unindented));
}
