/** The cheapest way to give each row of a square table a column of its own. */
export interface Assignment {
  readonly cost: number;
  /** The row that has each column. */
  readonly owners: Int32Array;
  /** The table, shifted so that any assignment costs `cost` plus its entries here, none of which is negative. */
  readonly excess: Float64Array;
}

/** The Hungarian method, by shortest augmenting paths. The table is row by row. */
export function assign(table: Float64Array, count: number): Assignment {
  const rowPrices = new Float64Array(count);
  // One more column, from which each row's path starts.
  const columnPrices = new Float64Array(count + 1);
  const owners = new Int32Array(count + 1).fill(-1);
  const cameFrom = new Int32Array(count);
  const distances = new Float64Array(count);
  const isReached = new Uint8Array(count + 1);
  for (let row = 0; row < count; row++) {
    let column = count;
    owners[column] = row;
    distances.fill(Infinity);
    isReached.fill(0);
    while (owners[column] >= 0) {
      isReached[column] = 1;
      const owner = owners[column];
      let nearest = -1;
      for (let next = 0; next < count; next++) {
        if (isReached[next]) continue;
        const distance = table[owner * count + next] - rowPrices[owner] - columnPrices[next];
        if (distance < distances[next]) {
          distances[next] = distance;
          cameFrom[next] = column;
        }
        if (nearest < 0 || distances[next] < distances[nearest]) nearest = next;
        else if (distances[next] === distances[nearest] && owners[next] < 0) nearest = next;
      }
      const step = distances[nearest];
      for (let other = 0; other <= count && step !== 0; other++) {
        if (isReached[other]) {
          rowPrices[owners[other]] += step;
          columnPrices[other] -= step;
        } else distances[other] -= step;
      }
      column = nearest;
    }
    for (; column !== count; column = cameFrom[column]) owners[column] = owners[cameFrom[column]];
  }

  let cost = 0;
  const excess = new Float64Array(table.length);
  for (let column = 0; column < count; column++) {
    cost += table[owners[column] * count + column];
    for (let row = 0; row < count; row++)
      excess[row * count + column] = Math.max(0, table[row * count + column] - rowPrices[row] - columnPrices[column]);
  }
  return { cost, owners: owners.subarray(0, count), excess };
}

/** For each row and column, how much more the cheapest assignment costs that puts the two together. */
export function detoursOf({ owners, excess }: Assignment): Float64Array {
  const count = owners.length;
  // From column to column: the cheapest chain of owners moving on, which starts by freeing one and ends in the other.
  const chains = new Float64Array(excess.length);
  owners.forEach((row, column) => {
    chains.set(excess.subarray(row * count, (row + 1) * count), column * count);
  });
  for (let via = 0; via < count; via++)
    for (let from = 0; from < count; from++) {
      const first = chains[from * count + via];
      for (let to = 0; to < count; to++) {
        const both = first + chains[via * count + to];
        if (both < chains[from * count + to]) chains[from * count + to] = both;
      }
    }
  const detours = excess.slice();
  owners.forEach((row, own) => {
    for (let column = 0; column < count; column++) detours[row * count + column] += chains[column * count + own];
  });
  return detours;
}
