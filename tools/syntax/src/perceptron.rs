//! An averaged perceptron with a margin and dropout, pruned to a size as it trains.
//!
//! It uses only arithmetic that IEEE 754 defines exactly, so every machine gets the same weights.

use fastrand::Rng;
use rustc_hash::FxHashMap;
use yomeru::syntax::training::{CLASSES, ClassSet, Key, Row, Weights};

/// Features with this bit help in training and are left out of the result.
pub const TRAINING_ONLY: Key = 1 << 31;

#[derive(Clone, Copy)]
pub struct Settings {
    /// Passes over the data with every feature, and then with those that are kept.
    pub epochs: [usize; 2],
    /// The lead that the right class must have. Larger generalises better and fills more weights.
    pub margin: f32,
    /// How many features in 256 are hidden at each step, so that none is relied on alone.
    pub dropout: u8,
    /// After this many updates a feature's steps start to shrink, as in AdaGrad.
    pub patience: f32,
    pub kept_features: usize,
    /// The weight that one stored unit stands for. Larger makes a smaller, rougher pack.
    pub unit: f32,
}

#[derive(Clone)]
#[repr(align(64))]
struct Floats([f32; CLASSES]);

struct Feature {
    key: Key,
    updates: f32,
    /// The sum of each change to a weight times when it was made, which gives the average.
    timed_changes: [f32; CLASSES],
}

pub struct Perceptron {
    settings: Settings,
    places: FxHashMap<Key, u32>,
    weights: Vec<Floats>,
    features: Vec<Feature>,
    is_pruned: bool,
    steps: u32,
    rng: Rng,
    present: Vec<u32>,
    absent: Vec<Key>,
}

impl Perceptron {
    /// Calls `epoch` for each pass over the data, with its number.
    pub fn train(settings: Settings, mut epoch: impl FnMut(&mut Self, usize)) -> Weights {
        let mut model = Self {
            settings,
            places: FxHashMap::default(),
            weights: Vec::new(),
            features: Vec::new(),
            is_pruned: false,
            steps: 0,
            rng: Rng::with_seed(1),
            present: Vec::new(),
            absent: Vec::new(),
        };
        let [wide, narrow] = settings.epochs;
        (0..wide).for_each(|number| epoch(&mut model, number));
        model.prune();
        (wide..wide + narrow).for_each(|number| epoch(&mut model, number));
        model.quantised()
    }

    /// Learns that the classes in `right` beat the rest of `allowed`. Returns the class that it
    /// preferred before, and the best right one.
    pub fn learn(
        &mut self,
        features: &[Key],
        right: ClassSet,
        allowed: ClassSet,
    ) -> (usize, usize) {
        let scores = self.scores(features);
        let best = |mut classes: ClassSet| {
            let mut best = (f32::NEG_INFINITY, 0);
            while classes != 0 {
                let class = classes.trailing_zeros() as usize;
                if scores[class] > best.0 {
                    best = (scores[class], class);
                }
                classes &= classes - 1;
            }
            best
        };
        let ((right_score, right), (wrong_score, wrong)) = (best(right), best(allowed & !right));
        self.steps += 1;
        if right_score - wrong_score < self.settings.margin {
            self.update(right, wrong);
        }
        (
            if right_score >= wrong_score {
                right
            } else {
                wrong
            },
            right,
        )
    }

    fn scores(&mut self, features: &[Key]) -> [f32; CLASSES] {
        self.present.clear();
        self.absent.clear();
        for key in features {
            if self.rng.u8(..) >= self.settings.dropout {
                match self.places.get(key) {
                    Some(&place) => self.present.push(place),
                    None => self.absent.push(*key),
                }
            }
        }
        let mut scores = [0.0; CLASSES];
        for &place in &self.present {
            for (score, weight) in scores.iter_mut().zip(&self.weights[place as usize].0) {
                *score += weight;
            }
        }
        scores
    }

    fn update(&mut self, right: usize, wrong: usize) {
        if !self.is_pruned {
            for index in 0..self.absent.len() {
                let place = self.add(self.absent[index], 0.0, [0.0; CLASSES]);
                self.present.push(place);
            }
        }
        for &place in &self.present {
            let feature = &mut self.features[place as usize];
            let step = 1.0 / (1.0 + feature.updates / self.settings.patience).sqrt();
            feature.updates += 1.0;
            for (class, change) in [(right, step), (wrong, -step)] {
                self.weights[place as usize].0[class] += change;
                feature.timed_changes[class] += change * self.steps as f32;
            }
        }
    }

    fn add(&mut self, key: Key, updates: f32, weights: [f32; CLASSES]) -> u32 {
        *self.places.entry(key).or_insert_with(|| {
            self.features.push(Feature {
                key,
                updates,
                timed_changes: [0.0; CLASSES],
            });
            self.weights.push(Floats(weights));
            self.weights.len() as u32 - 1
        })
    }

    fn average(&self, place: usize) -> [f32; CLASSES] {
        let (weights, feature) = (&self.weights[place].0, &self.features[place]);
        std::array::from_fn(|class| {
            weights[class] - feature.timed_changes[class] / self.steps as f32
        })
    }

    /// Starts again from the averages of the features that have mattered most.
    fn prune(&mut self) {
        let worth = |place| {
            let size: f32 = self
                .average(place)
                .iter()
                .map(|weight| weight * weight)
                .sum();
            size * self.features[place].updates.sqrt()
        };
        let mut ranked: Vec<(f32, usize)> = (0..self.features.len())
            .map(|place| (worth(place), place))
            .collect();
        ranked.sort_by(|a, b| b.0.total_cmp(&a.0));
        ranked.truncate(self.settings.kept_features);
        let kept = |&(_, place): &(f32, usize)| {
            (
                self.features[place].key,
                self.features[place].updates,
                self.average(place),
            )
        };
        let kept: Vec<_> = ranked.iter().map(kept).collect();
        (self.places, self.weights, self.features) = Default::default();
        for (key, updates, weights) in kept {
            self.add(key, updates, weights);
        }
        (self.is_pruned, self.steps) = (true, 0);
    }

    fn quantised(&self) -> Weights {
        let quantise = |weight: f32| match weight / self.settings.unit {
            // The smallest weights are the most numerous and matter least.
            units if units.abs() < 1.0 => 0,
            units => units.round() as i8,
        };
        let rows = self
            .features
            .iter()
            .enumerate()
            .map(|(place, feature)| (feature.key, self.average(place).map(quantise)));
        let mut rows: Vec<(Key, Row)> = rows
            .filter(|(key, row)| key & TRAINING_ONLY == 0 && *row != [0; CLASSES])
            .collect();
        rows.sort_unstable_by_key(|row| row.0);
        Weights::new(&rows)
    }
}
