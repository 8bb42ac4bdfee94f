mod coach;
mod review_benchmark;
mod stepping;
