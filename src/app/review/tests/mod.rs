mod coach;
mod keeping;
mod reasons;
mod review_benchmark;
mod stepping;
mod trying;
