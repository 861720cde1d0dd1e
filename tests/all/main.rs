//! Every test that uses the library or the binaries from outside, in one program, as linking is slow.

mod by_ear;
mod coach;
mod engine;
mod files_cli;
mod files_pasted;
mod files_speed;
mod game;
mod gomocup;
mod lab;
mod languages;
mod line_mode;
mod network;
mod preparation;
mod saving;
mod settings;
mod studies;
mod support;
mod terminal;
