//! Measuring and training the engine.
