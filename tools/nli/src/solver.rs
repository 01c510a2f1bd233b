//! Linear classifiers by dual coordinate descent (Hsieh, Chang, Lin, Keerthi and Sundararajan 2008).
//!
//! For each output it minimises ½|w|² + C Σ loss, with the bias as one more weight. With the squared
//! hinge that is LIBLINEAR's `-s 1 -B 1`. Outputs are trained side by side, so that one cache line
//! serves a feature's weights for all of them.

/// Columns with their values.
pub type Row = Vec<(u32, f32)>;

const LANES: usize = 16;
/// The spread of the projected gradient at which to stop, as in scikit-learn.
const TOLERANCE: f32 = 1e-4;
const MAX_PASSES: usize = 1000;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Loss {
    /// A support vector machine. Targets are 1 and -1.
    SquaredHinge,
    /// Ridge regression, for any targets.
    Squared,
}

#[derive(Clone, Copy, Default)]
#[repr(align(64))]
struct Lanes([f32; LANES]);

impl Lanes {
    #[inline]
    fn add(&mut self, other: &Self, times: f32) {
        self.0
            .iter_mut()
            .zip(other.0)
            .for_each(|(own, other)| *own += other * times);
    }
}

pub struct Linear {
    /// For each column, a weight for each output.
    pub weights: Vec<f32>,
    pub biases: Vec<f32>,
}

impl Linear {
    pub fn column(&self, column: usize) -> &[f32] {
        &self.weights[column * self.biases.len()..][..self.biases.len()]
    }

    pub fn subtract(&mut self, other: &Self) {
        let own = self.weights.iter_mut().chain(&mut self.biases);
        own.zip(other.weights.iter().chain(&other.biases))
            .for_each(|(own, other)| *own -= other);
    }

    pub fn scores(&self, row: &Row) -> Vec<f32> {
        let mut scores = self.biases.clone();
        for &(column, value) in row {
            let weights = self.column(column as usize);
            scores
                .iter_mut()
                .zip(weights)
                .for_each(|(score, weight)| *score += weight * value);
        }
        scores
    }
}

/// `targets` has, for each row, a value for each output.
pub fn solve(rows: &[Row], targets: &[Vec<f32>], columns: usize, loss: Loss, cost: f32) -> Linear {
    let outputs = targets.first().map_or(0, Vec::len);
    let mut weights = vec![0.0; (columns + 1) * outputs];
    for first in (0..outputs).step_by(LANES) {
        let part = first..outputs.min(first + LANES);
        let targets: Vec<&[f32]> = targets.iter().map(|row| &row[part.clone()]).collect();
        let solved = solve_lanes(rows, &targets, columns, loss, cost);
        for (all, lanes) in weights.chunks_mut(outputs).zip(solved) {
            all[part.clone()].copy_from_slice(&lanes.0[..part.len()]);
        }
    }
    let biases = weights.split_off(columns * outputs);
    Linear { weights, biases }
}

/// The weights of each column, and then the biases.
fn solve_lanes(
    rows: &[Row],
    targets: &[&[f32]],
    columns: usize,
    loss: Loss,
    cost: f32,
) -> Vec<Lanes> {
    let diagonal = 0.5 / cost;
    let curvature =
        |row: &Row| row.iter().map(|(_, value)| value * value).sum::<f32>() + 1.0 + diagonal;
    let curvatures: Vec<f32> = rows.iter().map(curvature).collect();
    let mut weights = vec![Lanes::default(); columns + 1];
    // The weights are the sum of the rows, each times its dual. An SVM's duals take the target's sign.
    let mut duals = vec![Lanes::default(); rows.len()];
    let mut order: Vec<usize> = (0..rows.len()).collect();
    let mut random = fastrand::Rng::with_seed(1);
    for _ in 0..MAX_PASSES {
        random.shuffle(&mut order);
        let mut steepest = 0.0_f32;
        for &index in &order {
            let mut scores = weights[columns];
            for &(column, value) in &rows[index] {
                scores.add(&weights[column as usize], value);
            }
            let mut steps = Lanes::default();
            for (lane, &target) in targets[index].iter().enumerate() {
                let dual = &mut duals[index].0[lane];
                let gradient = scores.0[lane] - target + diagonal * *dual;
                let mut next = *dual - gradient / curvatures[index];
                if loss == Loss::SquaredHinge && next * target < 0.0 {
                    next = 0.0;
                }
                steps.0[lane] = next - std::mem::replace(dual, next);
                steepest = steepest.max(steps.0[lane].abs() * curvatures[index]);
            }
            if steps.0 != [0.0; LANES] {
                weights[columns].add(&steps, 1.0);
                for &(column, value) in &rows[index] {
                    weights[column as usize].add(&steps, value);
                }
            }
        }
        if 2.0 * steepest < TOLERANCE {
            break;
        }
    }
    weights
}
