/** For each node, those that it leads to, in order. Every node is a key. */
export type Graph<Node> = Map<Node, Set<Node>>;

export function graphOf<Node>(nodes: Node[], edges: [from: Node, to: Node][]): Graph<Node> {
  const graph: Graph<Node> = new Map(nodes.map((node) => [node, new Set()]));
  for (const [from, to] of edges) graph.get(from)!.add(to);
  return graph;
}

export function edgesOf<Node>(graph: Graph<Node>): [Node, Node][] {
  return [...graph].flatMap(([from, onward]) => [...onward].map((to): [Node, Node] => [from, to]));
}

/** All that can be reached from a node, the nearest first. */
function reachedFrom<Node>(graph: Graph<Node>, start: Node): Node[] {
  const reached = new Set([start]);
  for (const node of reached) for (const next of graph.get(node)!) reached.add(next);
  return [...reached];
}

/** For each node, a number that it shares with all that it is joined to, whichever way. */
export function partsOf<Node>(graph: Graph<Node>): Map<Node, number> {
  const edges = edgesOf(graph);
  const bothWays = graphOf([...graph.keys()], [...edges, ...edges.map(([from, to]): [Node, Node] => [to, from])]);
  const parts = new Map<Node, number>();
  for (const node of graph.keys()) {
    const part = parts.size;
    if (!parts.has(node)) for (const member of reachedFrom(bothWays, node)) parts.set(member, part);
  }
  return parts;
}

/** Of a joined graph whose every edge runs both ways, the edges that lead away from `start`, or once round a ring. */
export function awayFrom<Node>(graph: Graph<Node>, start: Node): Graph<Node> {
  const isRing = [...graph.values()].every(({ size }) => size === 2);
  const [first, last] = graph.get(start)!;
  const opened = isRing ? new Map(graph).set(start, new Set([first!])) : graph;
  const rank = new Map(reachedFrom(opened, start).map((node, i) => [node, i]));
  const edges = edgesOf(opened).filter(([from, to]) => rank.get(from)! < rank.get(to)!);
  return graphOf([...graph.keys()], isRing ? [...edges, [last!, start]] : edges);
}

/** Nodes in a row that no earlier walk has, with the nodes of earlier walks that it leaves and joins. */
export interface Walk<Node> {
  nodes: Node[];
  fork?: Node | undefined;
  merge?: Node | undefined;
  closed: boolean;
}

/** Covers a graph with walks, from each of `starts` that is still free. `links` are the edges that lie on none. */
export function walksOver<Node>(graph: Graph<Node>, starts: Node[]): { walks: Walk<Node>[]; links: [Node, Node][] } {
  const walks: Walk<Node>[] = [];
  const links: [Node, Node][] = [];
  const walked = new Set<Node>();
  for (const start of starts) {
    const waiting: [Node | undefined, Node][] = [[undefined, start]];
    for (const [fork, first] of waiting) {
      if (walked.has(first)) {
        if (fork !== undefined) links.push([fork, first]);
        continue;
      }
      const own = new Set<Node>();
      let next: Node | undefined = first;
      let last = first;
      while (next !== undefined && !walked.has(next)) {
        walked.add(next);
        own.add((last = next));
        const onward: Node[] = [...graph.get(last)!];
        next = onward.find((node) => !walked.has(node)) ?? onward[0];
        for (const other of onward) if (other !== next) waiting.push([last, other]);
      }
      const closed = next === first && fork === undefined;
      if (next !== undefined && own.has(next) && !closed) links.push([last, next]);
      walks.push({ nodes: [...own], fork, merge: next !== undefined && own.has(next) ? undefined : next, closed });
    }
  }
  return { walks, links };
}
