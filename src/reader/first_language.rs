use super::Reader;
use crate::Result;
use crate::nli::{Analysers, Guess, Model};

impl Reader {
    /// Guesses the first language of the person who wrote `essay`.
    pub fn identify_language(&self, essay: &str) -> Result<Guess> {
        let model = self.packs.get::<Model>("first-language")?;
        model.identify(essay, &Analysers::load(&self.packs, &model.kinds())?)
    }
}
