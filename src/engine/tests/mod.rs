mod players;
mod proofs;
