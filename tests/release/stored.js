// Version 1 stored state, read out of Chromium after using the page of release 0.1.0 (commit 50e3a95).
// `page` is local storage's `gridstep.1.page`, `grid` is the text in cache storage, and `shows` is what
// was on the page. Long texts are written as the repetitions they are. Never edit what is here: add to it.

const LARGE_MAZE = `156 156\n${`${"LLUDRRDLURLD".repeat(13)}\n`.repeat(156)}`;
const HUGE_WALLS = `1001 1000\n${`${"0010110001".repeat(100)}\n`.repeat(1001)}`;

export const SETTINGS = { theme: "dark", fromOne: true, lang: "ko" };

export const STORED = {
  "a small grid, as it was typed": {
    page: {
      address: "#gridstep=1&p=walls&size=2x4&a=bfs&step=4&cells=gg&sum=824115",
      link: "gridstep=1&p=walls&size=2x4&a=bfs&step=4&cells=gg&sum=824115",
      text: "# 내 입력\n2 4\n0100\n0001\n",
      problem: "walls",
      caseIndex: 0,
    },
    shows: {
      input: "# 내 입력\n2 4\n0100\n0001\n",
      algorithm: "bfs",
      step: 4,
      steps: 9,
      answer: "0700\n0007",
    },
  },
  "a broken text, over the last good grid": {
    page: {
      address: "#gridstep=1&p=maze&size=2x4&a=memo&step=3&cells=ugw&sum=575238",
      link: "gridstep=1&p=maze&size=2x4&a=memo&step=3&cells=ugw&sum=575238",
      text: "2 4\nLLRL\nUR",
      problem: "maze",
      caseIndex: 0,
    },
    shows: {
      input: "2 4\nLLRL\nUR",
      algorithm: "memo",
      step: 3,
      steps: 17,
      answer: "3",
    },
  },
  "the second of two cases": {
    page: {
      address: "#gridstep=1&p=maze&size=2x4&a=naive&step=5&cells=ugw&sum=f4b1ce",
      link: "gridstep=1&p=maze&size=2x4&a=naive&step=5&cells=ugw&sum=f4b1ce",
      text: "1 2\nRL\n\n2 4\nLLRL\nURUU\n",
      problem: "maze",
      caseIndex: 1,
    },
    shows: {
      input: "1 2\nRL\n\n2 4\nLLRL\nURUU\n",
      algorithm: "naive",
      step: 5,
      steps: 28,
      answer: "3",
    },
  },
  "the search over placements": {
    page: {
      address: "#gridstep=1&p=castle&size=2x4&d=2&a=masks&search=1&step=2&cells=2A&sum=a2c430",
      link: "gridstep=1&p=castle&size=2x4&d=2&a=masks&search=1&step=2&cells=2A&sum=a2c430",
      text: "2 4 2\n0 0 0 1\n1 0 1 1\n",
      problem: "castle",
      caseIndex: 0,
    },
    shows: {
      input: "2 4 2\n0 0 0 1\n1 0 1 1\n",
      algorithm: "masks",
      step: 2,
      steps: 5,
      answer: "4",
    },
  },
  "a grid too large for a link": {
    page: {
      address: "",
      link: `gridstep=1&p=maze&size=156x156&a=memo&step=777&cells=${"Sp9s".repeat(2028)}&sum=7e0214`,
      text: LARGE_MAZE,
      problem: "maze",
      caseIndex: 0,
    },
    shows: {
      input: LARGE_MAZE,
      algorithm: "memo",
      step: 777,
      steps: 48673,
      answer: "20280",
    },
  },
  "a grid of over a million cells": {
    page: {
      address: "",
      view: {
        algorithm: "bfs",
        choice: {
          search: false,
        },
        step: 123456,
      },
      problem: "walls",
      caseIndex: 0,
    },
    grid: HUGE_WALLS,
    shows: {
      input: "",
      algorithm: "bfs",
      step: 123456,
      steps: 1001001,
      answerDigest: "406a8f5a2718cff6bf257600fc4b9b2db412de69",
    },
  },
};
