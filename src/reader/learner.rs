//! The test, the estimate and the profile code.

use std::sync::Arc;

use crate::learner::{
    self, Cognates, Difficulty, Estimate, Knowledge, Learner, Model, Question, Scale, Sitting,
};
use crate::{Reader, Result};

impl Reader {
    /// Checks a learner and works out their chance of knowing each word.
    pub fn knowledge(&self, learner: &Learner, model: Model) -> Result<Knowledge> {
        Knowledge::new(self.scale(learner.l1.as_deref())?, learner, model)
    }

    /// The learner's vocabulary size, with its range and the share known in each band.
    pub fn estimate_vocabulary(&self, learner: &Learner) -> Result<Estimate> {
        Ok(self.knowledge(learner, Model::Calibrated)?.estimate())
    }

    /// The next question of a test, or `None` when it is over.
    pub fn next_question(&self, sitting: &Sitting) -> Result<Option<Question>> {
        sitting.next_question(&*self.scale(sitting.l1.as_deref())?)
    }

    /// A short code for the learner's test result and first language. It holds no words.
    pub fn profile_code(&self, learner: &Learner) -> Result<String> {
        learner::write_code(self.scale(learner.l1.as_deref())?, learner)
    }

    /// The learner that a profile code stands for.
    pub fn read_profile_code(&self, code: &str) -> Result<Learner> {
        learner::read_code(code)
    }

    fn scale(&self, l1: Option<&str>) -> Result<Arc<Scale>> {
        let language = learner::language(l1)?;
        let lexicon = self.lexicon()?;
        let difficulty = self.packs.get::<Difficulty>("difficulty")?;
        let cognates = language
            .filter(|language| Cognates::LANGUAGES.contains(&language.as_str()))
            .map(|language| self.packs.get::<Cognates>(&Cognates::pack_name(&language)))
            .transpose()?;
        Scale::of(lexicon, &difficulty, cognates.as_deref())
    }
}
