// Version 1 links, each with what the page of release 0.1.0 (commit 50e3a95) showed for it in Chromium.
// Never edit what is here: add to it.

export const LINKS = {
  "a maze at a step": {
    fragment: "gridstep=1&p=maze&size=2x3&a=memo&step=4&cells=GgM&sum=755070",
    shows: {
      input: "2 3\nLLD\nURU\n",
      algorithm: "memo",
      step: 4,
      steps: 13,
      answer: "3",
    },
  },
  "walls at the start": {
    fragment: "gridstep=1&p=walls&size=2x5&a=union-find&cells=cgA&sum=242662",
    shows: {
      input: "2 5\n01001\n11000\n",
      algorithm: "union-find",
      step: 0,
      steps: 11,
      answer: "07006\n26000",
    },
  },
  "a comparison at a reading of its clock": {
    fragment: "gridstep=1&p=walls&size=2x5&a=bfs&vs=flood&step=11&cells=cgA&sum=68c825",
    shows: {
      input: "2 5\n01001\n11000\n",
      algorithm: "bfs",
      rival: "flood",
      step: 11,
      steps: 110,
      answer: "07006\n26000",
    },
  },
  "a castle's best game": {
    fragment: "gridstep=1&p=castle&size=2x4&d=2&a=bfs&step=3&cells=aQ&sum=b63977",
    shows: {
      input: "2 4 2\n1 0 0 1\n0 1 1 0\n",
      algorithm: "bfs",
      step: 3,
      steps: 25,
      answer: "4",
    },
  },
  "another placement": {
    fragment: "gridstep=1&p=castle&size=2x4&d=2&a=bfs&at=1.2.3&step=7&cells=aQ&sum=7e99cb",
    shows: {
      input: "2 4 2\n1 0 0 1\n0 1 1 0\n",
      algorithm: "bfs",
      step: 7,
      steps: 21,
      answer: "4",
    },
  },
  "the search on a generated castle": {
    fragment: "gridstep=1&p=castle&size=2x6&d=3&a=masks&search=1&step=9&gen=random.400.42&sum=d8b190",
    shows: {
      input: "2 6 3\n1 0 0 1 1 1\n1 1 0 1 1 0\n",
      algorithm: "masks",
      step: 9,
      steps: 21,
      answer: "6",
    },
  },
  "a generated maze": {
    fragment: "gridstep=1&p=maze&size=3x5&a=naive&step=6&gen=random.700.9&sum=b57dfc",
    shows: {
      input: "3 5\nLULLL\nUUULU\nUDDDR\n",
      algorithm: "naive",
      step: 6,
      steps: 50,
      answer: "15",
    },
  },
  "a pattern that takes no density": {
    fragment: "gridstep=1&p=walls&size=3x5&a=dfs&step=2&gen=comb.0.1&sum=b8d509",
    shows: {
      input: "3 5\n00000\n01010\n01010\n",
      algorithm: "dfs",
      step: 2,
      steps: 16,
      answer: "00000\n02020\n02020",
    },
  },
  "an unknown field": {
    fragment: "gridstep=1&p=maze&size=2x3&a=bfs&step=2&later=1&cells=GgM&sum=87975d",
    shows: {
      input: "2 3\nLLD\nURU\n",
      algorithm: "bfs",
      step: 2,
      steps: 5,
      answer: "3",
    },
  },
};

export const EMBED = "gridstep=1&p=maze&size=2x3&a=memo&step=4&embed=1&cells=GgM&sum=a44b8b";
export const LOOPING_EMBED = "gridstep=1&p=walls&size=2x5&a=dfs&embed=1&loop=2.4&cells=cgA&sum=100edd";
