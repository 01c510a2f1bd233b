//! Native language identification.
