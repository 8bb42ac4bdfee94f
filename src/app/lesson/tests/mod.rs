mod proofs;
mod taking;
