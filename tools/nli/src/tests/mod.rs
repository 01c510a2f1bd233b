mod corpora;
mod training;
