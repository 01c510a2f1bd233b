//! The test, the estimate and what a learner knows.
