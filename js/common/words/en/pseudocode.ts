// Textbook pseudocode for each algorithm. The letters before the bar are *tags*, which say what highlights
// the line:
// - s: the search starts
// - e: a state is expanded
// - g: the goal is found
// - q: a state is queued
// - p: a cell is passed, which means reached without being queued
// - k: a popped state is skipped
// - d: a move is dropped
// - o: a move is dropped because it is over a limit
//
// What stands between « and » is left out if the search has no goal, and finds the distance to every cell.

import type { Algorithm } from "#tools";

const breadthFirst = `
  s|queue = [start]; mark start
   |while queue is not empty:
  e|  u = queue.pop_front()
  g|  «if u is the goal: return its route»
   |  for each neighbour v of u:
  d|    if v is marked: continue
  q|    mark v; queue.push_back(v)`;

const bestFirst = (priority: string) => `
  s|heap = {start}; g(start) = 0
   |while heap is not empty:
  e|  u = pop the least ${priority}
  k|  if u is closed: continue
  g|  close u«; if u is the goal: return»
   |  for each neighbour v of u:
  d|    if v is closed: continue
  q|    push v with g = g(u) + move`;

const requeuing = (worse: string) => `
  s|queue = [start]; best[start] = 0
   |while queue is not empty:
  e|  u = queue.pop_front()
   |  for each neighbour v, with t turns:
 do|    if t ${worse} best[v]: continue
  q|    best[v] = t; queue.push_back(v)
  g|return best«[goal]»`;

const markedOnce = (priority: string) => `
  s|heap = {start}; mark start's cell
   |while heap is not empty:
  e|  u = pop the least ${priority}
  g|  «if u is the goal: return its route»
   |  for each neighbour v of u:
  o|    if v is past a limit: continue
  d|    if v's cell is marked: continue
  q|    mark v's cell; push v`;

/** These searches handle a tile of 8×8 cells at once, with bit operations. */
const byTiles = (round: string, flood: string) => `
  s|this round = {start}
   |for each ${round}:
 ek|  take a tile's cells from this round
  p|  ${flood}
 qd|  add their edge to the next round
  g|  «if the goal is reached: walk back»`;

const buckets = (priority: string, moves: string) => `
  s|bucket[0] = {start}
   |while some bucket is not empty:
  e|  u = pop from the lowest by ${priority}
  k|  if u was reached for less: continue
  g|  «if u is the goal: return its route»
   |  for each ${moves} v:
  d|    if v is no better: continue
 qp|    put v in its bucket`;

const searches: Record<Exclude<Algorithm, "auto">, string> = {
  bfs: breadthFirst,
  "bfs-counting-doors": breadthFirst.replace("return its route", "count its doors"),
  bidirectional: `
  s|sides = [start], [goal]; mark both
   |while neither side is empty:
  e|  for each u on the smaller side:
   |    for each neighbour v of u:
  g|      if the other side has v: join
  d|      if this side has v: continue
 qp|      mark v; add it to the next level`,
  "zero-one-bfs": `
  s|deque = [start]; best[start] = 0
   |while deque is not empty:
  e|  u = deque.pop_front()
  k|  if u has been improved: continue
  g|  «if u is the goal: return its route»
   |  for each neighbour v of u:
  d|    if v is no better: continue
  q|    push v: front if free, else back`,
  dijkstra: bestFirst("g"),
  astar: bestFirst("f = g + h"),
  greedy: bestFirst("h"),
  "bit-astar": byTiles("value of f", "flood the tile toward the goal"),
  "bit-rays": byTiles("number of turns", "extend their lines across the tile"),
  "bit-rooms": byTiles("number of doors", "flood the tile, through no door"),
  jps: `
  s|heap = {start}
   |while heap is not empty:
  e|  u = pop the least f = g + h
  k|  if u has been improved: continue
  g|  «if u is the goal: return its route»
   |  for each way that u may go on:
  p|    jump to the next jump point v
  d|    if v is no better: continue
  q|    push v`,
  rays: `
  s|round = [start]
   |for turns = 0, 1, 2, …:
  e|  for each u in round, by steps:
  k|    if u's lines are done: continue
 pd|    extend each line from u to a wall
  q|    add new cells to the next round
  g|  «if the goal is reached: return»`,
  rooms: `
  s|layer = [start]
   |for doors = 0, 1, 2, …:
  e|  for each u in layer, by steps:
  k|    if u has been improved: continue
  g|    «if u is the goal: return its route»
   |    for each neighbour v of u:
  d|      if v is marked: continue
  q|      add v: to the next layer if by a door`,
  pareto: `
  s|heap = {a label for start}
   |while heap is not empty:
  e|  u = pop the least rank + bound
  k|  if a kept label beats u: continue
  g|  keep u«; if u is at the goal: return»
   |  for each label v one move on:
  o|    if v must pass a limit: continue
  d|    if a kept label beats v: continue
  q|    push v`,
  "requeue-bfs": requeuing(">"),
  "drop-ties": requeuing("≥"),
  "relaxing-dfs": `
  s|stack = [start]; best[start] = 0
   |while stack is not empty:
  e|  u = stack.pop()
  k|  if u has been improved: continue
   |  for each neighbour v, with d doors:
  d|    if d ≥ best[v]: continue
  q|    best[v] = d; stack.push(v)
  g|return best«[goal]»`,
  spfa: `
  s|queue = [start]; best[start] = 0
   |while queue is not empty:
  e|  u = queue.pop_front()
   |  for each neighbour v of u:
  d|    if v is no better: continue
 qp|    best[v] = best[u] + move
  k|    queue v, in its old place if it waits
  g|return best«[goal]»`,
  "bellman-ford": `
  s|best[start] = 0
   |repeat until a round changes nothing:
 ek|  for each u reached so far:
   |    for each neighbour v of u:
  d|      if v is no better: continue
 qp|      best[v] = best[u] + move
  g|return best«[goal]»`,
  dfs: `
  s|stack = [start]
   |while stack is not empty:
  e|  u = stack.pop()
  k|  if u is marked: continue
  g|  mark u«; if u is the goal: return»
   |  for each neighbour v of u:
  d|    if v is marked: continue
  q|    stack.push(v)`,
  "mark-once": markedOnce("turns"),
  "one-mark": markedOnce("value"),
  "frugal-bfs": `
  s|queue = [start]; fewest[start] = 0
   |while queue is not empty:
  e|  u = queue.pop_front()
  g|  «if u is the goal: return its route»
   |  for each neighbour v, with d doors:
  o|    if d is past the limit: continue
  d|    if d ≥ fewest[v]: continue
  q|    fewest[v] = d; queue.push_back(v)`,
  lines: buckets("f", "whole line to some"),
  "key-tour": bestFirst("g + best tour of keys"),
  dial: buckets("g", "move to some"),
};

const floodFill = (container: string, pop: string) => `
   |for each open cell c with no label:
  s|  n += 1; label c; ${container} = [c]
   |  while ${container} is not empty:
  e|    u = ${container}.${pop}(); size[n] += 1
   |    for each v that joins u:
  d|      if v has a label: continue
  q|      label v; ${container}.push(v)
  g|return n, size`;

export const pseudocode = {
  searches,
  fills: { bfs: floodFill("queue", "pop_front"), dfs: floodFill("stack", "pop") },
  everyDistance: "return every distance",
};
