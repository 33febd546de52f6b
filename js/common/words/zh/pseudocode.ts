import type { pseudocode as english } from "../en/pseudocode.ts";

const breadthFirst = `
  s|queue = [起点]; 标记起点
   |while queue 非空:
  e|  u = queue.pop_front()
  g|  «if u 是终点: return 它的路线»
   |  for u 的每个邻居 v:
  d|    if v 已标记: continue
  q|    标记 v; queue.push_back(v)`;

const bestFirst = (priority: string) => `
  s|heap = {起点}; g(起点) = 0
   |while heap 非空:
  e|  u = 取出 ${priority} 最小的
  k|  if u 已关闭: continue
  g|  关闭 u«; if u 是终点: return»
   |  for u 的每个邻居 v:
  d|    if v 已关闭: continue
  q|    v 入堆, g = g(u) + 这一步的代价`;

const requeuing = (worse: string) => `
  s|queue = [起点]; best[起点] = 0
   |while queue 非空:
  e|  u = queue.pop_front()
   |  for 每个邻居 v（转弯 t 次）:
 do|    if t ${worse} best[v]: continue
  q|    best[v] = t; queue.push_back(v)
  g|return best«[终点]»`;

const markedOnce = (priority: string) => `
  s|heap = {起点}; 标记起点所在的格子
   |while heap 非空:
  e|  u = 取出 ${priority} 最小的
  g|  «if u 是终点: return 它的路线»
   |  for u 的每个邻居 v:
  o|    if v 超出限制: continue
  d|    if v 的格子已标记: continue
  q|    标记 v 的格子; v 入堆`;

const byTiles = (round: string, flood: string) => `
  s|本轮 = {起点}
   |for 每个${round}:
 ek|  从本轮取出一个 8×8 块的格子
  p|  ${flood}
 qd|  把它们的边缘加入下一轮
  g|  «if 已到达终点: 回溯路线»`;

const buckets = (priority: string, moves: string) => `
  s|bucket[0] = {起点}
   |while 还有非空的桶:
  e|  u = 从 ${priority} 最小的桶中取出
  k|  if u 已有更小的代价: continue
  g|  «if u 是终点: return 它的路线»
   |  for ${moves} v:
  d|    if v 没有变得更优: continue
 qp|    把 v 放入它的桶`;

const searches: typeof english.searches = {
  bfs: breadthFirst,
  "bfs-counting-doors": breadthFirst.replace("return 它的路线", "数出路线上的门"),
  bidirectional: `
  s|两侧 = [起点], [终点]; 都标记
   |while 两侧都非空:
  e|  for 较小一侧的每个 u:
   |    for u 的每个邻居 v:
  g|      if 另一侧已有 v: 拼接路线
  d|      if 这一侧已有 v: continue
 qp|      标记 v; 加入下一层`,
  "zero-one-bfs": `
  s|deque = [起点]; best[起点] = 0
   |while deque 非空:
  e|  u = deque.pop_front()
  k|  if u 已被更新过: continue
  g|  «if u 是终点: return 它的路线»
   |  for u 的每个邻居 v:
  d|    if v 没有变得更优: continue
  q|    v 入队: 代价为 0 放队首, 否则队尾`,
  dijkstra: bestFirst("g"),
  astar: bestFirst("f = g + h"),
  greedy: bestFirst("h"),
  "bit-astar": byTiles(" f 值", "在块内朝终点方向填充"),
  "bit-rays": byTiles("转弯次数", "在块内延伸它们的直线"),
  "bit-rooms": byTiles("过门次数", "在块内填充, 不穿过门"),
  jps: `
  s|heap = {起点}
   |while heap 非空:
  e|  u = 取出 f = g + h 最小的
  k|  if u 已被更新过: continue
  g|  «if u 是终点: return 它的路线»
   |  for u 可以继续的每个方向:
  p|    跳到下一个跳点 v
  d|    if v 没有变得更优: continue
  q|    v 入堆`,
  rays: `
  s|round = [起点]
   |for turns = 0, 1, 2, …:
  e|  for round 中的每个 u（按步数）:
  k|    if u 的直线已延伸过: continue
 pd|    把 u 的每条直线延伸到墙
  q|    把新格子加入下一轮
  g|  «if 已到达终点: return»`,
  rooms: `
  s|layer = [起点]
   |for doors = 0, 1, 2, …:
  e|  for layer 中的每个 u（按步数）:
  k|    if u 已被更新过: continue
  g|    «if u 是终点: return 它的路线»
   |    for u 的每个邻居 v:
  d|      if v 已标记: continue
  q|      加入 v: 若经过门则放入下一层`,
  pareto: `
  s|heap = {起点的标号}
   |while heap 非空:
  e|  u = 取出代价加下界最小的
  k|  if 已保留的标号优于 u: continue
  g|  保留 u«; if u 在终点: return»
   |  for 再走一步得到的每个标号 v:
  o|    if v 必然超出限制: continue
  d|    if 已保留的标号优于 v: continue
  q|    v 入堆`,
  "requeue-bfs": requeuing(">"),
  "drop-ties": requeuing("≥"),
  "relaxing-dfs": `
  s|stack = [起点]; best[起点] = 0
   |while stack 非空:
  e|  u = stack.pop()
  k|  if u 已被更新过: continue
   |  for 每个邻居 v（过门 d 扇）:
  d|    if d ≥ best[v]: continue
  q|    best[v] = d; stack.push(v)
  g|return best«[终点]»`,
  spfa: `
  s|queue = [起点]; best[起点] = 0
   |while queue 非空:
  e|  u = queue.pop_front()
   |  for u 的每个邻居 v:
  d|    if v 没有变得更优: continue
 qp|    best[v] = best[u] + 这一步的代价
  k|    v 入队; 已在队中则位置不变
  g|return best«[终点]»`,
  "bellman-ford": `
  s|best[起点] = 0
   |重复, 直到某一轮没有变化:
 ek|  for 已到达的每个 u:
   |    for u 的每个邻居 v:
  d|      if v 没有变得更优: continue
 qp|      best[v] = best[u] + 这一步的代价
  g|return best«[终点]»`,
  dfs: `
  s|stack = [起点]
   |while stack 非空:
  e|  u = stack.pop()
  k|  if u 已标记: continue
  g|  标记 u«; if u 是终点: return»
   |  for u 的每个邻居 v:
  d|    if v 已标记: continue
  q|    stack.push(v)`,
  "mark-once": markedOnce("转弯数"),
  "one-mark": markedOnce("代价"),
  "frugal-bfs": `
  s|queue = [起点]; fewest[起点] = 0
   |while queue 非空:
  e|  u = queue.pop_front()
  g|  «if u 是终点: return 它的路线»
   |  for 每个邻居 v（过门 d 扇）:
  o|    if d 超出限制: continue
  d|    if d ≥ fewest[v]: continue
  q|    fewest[v] = d; queue.push_back(v)`,
  lines: buckets("f", "整段直行可到达的每个"),
  "key-tour": bestFirst("g + 取钥匙的最短巡回"),
  dial: buckets("g", "一步可到达的每个"),
};

const floodFill = (container: string, pop: string) => `
   |for 每个没有编号的空格 c:
  s|  n += 1; 给 c 编号; ${container} = [c]
   |  while ${container} 非空:
  e|    u = ${container}.${pop}(); size[n] += 1
   |    for 与 u 连通的每个邻格 v:
  d|      if v 已有编号: continue
  q|      给 v 编号; ${container}.push(v)
  g|return n, size`;

export const pseudocode: typeof english = {
  searches,
  fills: { bfs: floodFill("queue", "pop_front"), dfs: floodFill("stack", "pop") },
  everyDistance: "return 每个格子的距离",
};
