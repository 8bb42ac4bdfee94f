mod coach;
mod keeping;
mod reasons;
mod stepping;
mod trying;
