/** A normal distribution. */
export interface Estimate {
  readonly mean: number;
  readonly variance: number;
}

/** A weighted sum of unknowns, and what it was measured to be. An infinite variance says that it was not. */
export interface Equation {
  readonly unknowns: readonly number[];
  readonly weights: readonly number[];
  readonly measured: Estimate;
}

/** For each equation, what all the others expect its sum to be. Each unknown is about 0, give or take 1. */
export function crossPredict(equations: readonly Equation[], count: number): Estimate[] {
  const means = new Float64Array(count);
  const covariances = new Float64Array(count * count);
  for (let unknown = 0; unknown < count; unknown++) covariances[unknown * count + unknown] = 1;
  const shared = new Float64Array(count);

  /** Also leaves the sum's covariance with each unknown in `shared`. */
  const predict = ({ unknowns, weights }: Equation): Estimate => {
    let mean = 0;
    let variance = 0;
    shared.fill(0);
    for (let term = 0; term < unknowns.length; term++)
      addTo(shared, 0, covariances, unknowns[term] * count, weights[term], count);
    for (let term = 0; term < unknowns.length; term++) {
      mean += weights[term] * means[unknowns[term]];
      variance += weights[term] * shared[unknowns[term]];
    }
    return { mean, variance };
  };

  // A Kalman filter, which needs no matrix inverted.
  for (const equation of equations.filter(({ measured }) => measured.variance < Infinity)) {
    const { mean, variance } = predict(equation);
    const total = variance + equation.measured.variance;
    addTo(means, 0, shared, 0, (equation.measured.mean - mean) / total, count);
    for (let row = 0; row < count; row++) addTo(covariances, row * count, shared, 0, -shared[row] / total, count);
  }
  return equations.map((equation) => without(predict(equation), equation.measured));
}

function addTo(
  sums: Float64Array,
  to: number,
  values: Float64Array,
  from: number,
  factor: number,
  count: number,
): void {
  if (factor !== 0) for (let at = 0; at < count; at++) sums[to + at] += factor * values[from + at];
}

/** Takes one measurement back out of an estimate. */
function without(all: Estimate, one: Estimate): Estimate {
  const variance = 1 / (1 / all.variance - 1 / one.variance);
  return { mean: variance * (all.mean / all.variance - one.mean / one.variance), variance };
}
